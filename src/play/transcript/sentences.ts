// A deed as sentences, in the language that is being translated into.
import { t, translate } from "../../foundry/i18n";
import { addTo } from "../../rules/core/lists";
import { LOOT } from "../../rules/core/loot";
import { TOGETHER } from "../../rules/core/orders";
import type { Line, Tone } from "../../rules/core/outcome";
import { ROLL_REQUEST } from "../../rules/core/party";
import { answersIn, secrecyOf } from "../../rules/core/requested-rolls";
import type { Text, TextArgs } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import { argsOf, type Deed, isBuiltIn, keyOf, textArg } from "./deeds";
import { isEffectChange } from "./effects";
import { isAttack, leadArgs, leadOf, ridersInWords } from "./leads";
import { addsTo, defendedInWords, hitsInWords, isHarmless, isHit, isLoss, type Loss, lossInWords } from "./losses";
import { hasDice, isAside, isOwnRoll, remarkOn } from "./remarks";
import { weaponKindOf } from "./weapons";
import { firstPhrase, listed, thingsInWords } from "./wording";

type Event = string | Loss;

function eventsIn(lines: Line[], deed: Deed): Event[] {
  const events: Event[] = [];
  for (const line of lines) {
    const loss = events.findLast((event) => typeof event !== "string");
    if (loss && addsTo(loss, line)) loss.push(line);
    else if (isLoss(line)) events.push([line]);
    else {
      const remark = remarkOn(line, deed);
      // Each hit of a burst meets the same cover.
      if (remark && !(line.terms && events.includes(remark))) events.push(remark);
    }
  }
  return events;
}

const inWords = (event: Event): string => (typeof event === "string" ? event : lossInWords(event));

/** Rewrites `events`, so that the defense comes first, and then what came of the blow. */
function putAfterDefense(defense: Line, deed: Deed, tone: Tone, events: Event[]): void {
  const place = events.indexOf(remarkOn(defense, deed));
  const hitOn = (name: Text): Loss | undefined =>
    events.find(
      (event): event is Loss =>
        typeof event !== "string" && isHit(event[0]) && subjectOf(event[0].text) === translate(name),
    );
  const [hit, counter] = [hitOn(deed.target), hitOn(deed.who)];
  if (counter) events[events.indexOf(counter)] = defendedInWords("counter", counter, deed.target);
  if (hit && isHarmless(hit)) events[events.indexOf(hit)] = t("Post.Defended.unharmed");
  else if (hit) {
    events[place] = defendedInWords(defense.tone === "bad" ? "bad" : "good", hit, deed.target);
    events.splice(events.indexOf(hit), 1);
  } else if (tone === "bad") events.splice(place + 1, 0, t("Post.Defended.missed"));
}

/** If the sentence takes in the first hits, they are removed from `events`. */
function attackInWords(deed: Deed, args: TextArgs, tone: Tone, events: Event[]): string {
  const shot = (how: string): string => t(`Post.Shot.${how}.${deed.target ? "aimed" : "blind"}`, args);
  if (!tone || weaponKindOf(deed) === "grenade") return shot("open");
  const defense = deed.lines.find(({ text }) => keyOf(text) === "Horizon.Line.defends");
  if (defense) {
    putAfterDefense(defense, deed, tone, events);
    return shot("open");
  }
  const hits = events.filter((event): event is Loss => typeof event !== "string" && isHit(event[0]));
  const first = hits.find(([{ text }]) => subjectOf(text) !== translate(deed.who));
  if (first && subjectOf(first[0].text) === translate(deed.target)) {
    events.splice(events.indexOf(first), 1);
    return hitsInWords(args, first);
  }
  if (first) return shot("open");
  if (tone === "bad") return shot("bad");
  // A good roll that has harmed nobody may have been blocked.
  return shot(deed.awaits?.length || !deed.target ? "good" : "open");
}

/** The lead with what came of the deed's own rolls, of which the last stands. */
function withOutcome(lead: string, deed: Deed, rolls: Line[], events: Event[]): string {
  const rerolls = rolls.map(({ text }) => firstPhrase([`Also.${keyOf(text)}`], argsOf(text)) ?? "");
  const also = [...(isAttack(deed) ? ridersInWords(deed) : []), ...rerolls].join("");
  const [args, tone] = [{ ...leadArgs(deed), lead, also }, rolls.at(-1)?.tone ?? ""];
  if (isAttack(deed)) return attackInWords(deed, args, tone, events);
  return firstPhrase([`Outcome.${deed.action}.${tone}`, `Outcome.any.${tone}`], args) ?? lead;
}

/** Whether a line says by itself what is done, like "Anna reloads". An ability's lines tell only what it leads to. */
function isToldByLines(deed: Deed): boolean {
  const said = deed.lines.filter((line) => !isLoss(line) && !isEffectChange(line) && remarkOn(line, deed));
  return isBuiltIn(deed) ? said.length > 0 : said.some(({ text }) => keyOf(text) === "Line.uses");
}

/** What leads up to the action is told before it: a step to the target, or a roll to see in the dark. */
const isRunUp = ({ text }: Line): boolean => /\.(moves|movesOn|Hurdle\..*)$/.test(keyOf(text));

function actionInWords(deed: Deed, previous?: Deed): string[] {
  const { lines } = deed;
  const rolls = lines.filter((line) => isOwnRoll(line, deed));
  const fallback =
    !rolls.length && isToldByLines(deed) ? "" : t(isBuiltIn(deed) ? "Post.does" : "Post.uses", leadArgs(deed));
  const lead = leadOf(deed, previous) ?? fallback;
  const start = rolls[0] ? lines.indexOf(rolls[0]) : 0;
  const first = lead ? lines.slice(0, start).filter(isRunUp) : lines.filter((line) => !isEffectChange(line));
  const events = eventsIn(
    lines.filter((line) => !first.includes(line)),
    deed,
  );
  const main = lead && withOutcome(lead, deed, rolls, events);
  return [...eventsIn(first, deed).map(inWords), main, ...events.map(inWords)];
}

function rulingInWords(deed: Deed, previous?: Deed): string[] {
  const [first, ...rest] = eventsIn(deed.lines, deed).map(inWords);
  const lead = previous ? "" : leadOf(deed);
  const isUpkeep = deed.action.startsWith("end-") || [TOGETHER, "by-hand"].includes(deed.action);
  if (lead ?? isUpkeep) return [lead ?? "", first ?? "", ...rest];
  const drawn = deed.lines.find((line) => isAside(line) && hasDice(line));
  if (drawn && !first) return [t("Post.drawn", { what: deed.what, result: drawn.text })];
  return [t(first ? "Post.ruling" : "Post.bareRuling", { ...leadArgs(deed), first: first ?? "" }), ...rest];
}

function requestInWords(deed: Deed): string[] {
  const answers = answersIn(deed.lines);
  const asked = t("Post.Request.asks", { what: deed.how, names: listed(answers.map(({ name }) => name)) });
  if (secrecyOf(deed.options)) return [asked, t("Post.Request.secret")];
  const results = Object.entries({ passed: "good", failed: "bad", awaited: undefined }).map(([group, tone]) => {
    const names = answers.filter(({ result }) => result?.tone === tone).map(({ name }) => name);
    return names.length
      ? t(`Post.Request.${group}.${names.length > 1 ? "many" : "one"}`, { names: listed(names) })
      : "";
  });
  const lines = deed.lines.filter(({ heads }) => !heads);
  return [asked, ...results, ...eventsIn(lines, deed).map(inWords)];
}

function lootInWords({ lines }: Deed): string[] {
  const heaps = new Map<string, Text[]>();
  for (const line of lines) addTo(heaps, subjectOf(line.text) ?? "", textArg(line, "what"));
  return [...heaps].map(([name, things]) => t("Post.loot", { name, things: thingsInWords(things) }));
}

/** The sentences, without their full stops. */
export function sentencesOf(deed: Deed, previous?: Deed): string[] {
  const special = { [ROLL_REQUEST]: requestInWords, [LOOT]: lootInWords }[deed.action];
  const sentences = special?.(deed) ?? (deed.who ? actionInWords(deed, previous) : rulingInWords(deed, previous));
  return sentences.filter(Boolean);
}

/** What the deed still waits for, or an empty string. */
export function waitingInWords({ action, awaits }: Deed): string {
  if (!awaits || action === ROLL_REQUEST) return "";
  return t(awaits.length ? "Post.awaits" : "Post.notApplied", { names: listed(awaits) });
}
