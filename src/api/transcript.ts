import { InputError, language } from "../foundry/i18n";
import { isRecord } from "../foundry/system";
import { badOption, checkLimits, rejectUnknownOptions } from "../play/actions/options";
import { storedCardOf } from "../play/cards/messages";
import type { Battle } from "../play/chronicle/battles";
import { actorAt } from "../play/snapshot/actors";
import { FORMATS } from "../play/transcript/formats";
import { battlesIn, currentBattle, type Logged, readLog } from "../play/transcript/log";
import { type PostSource, writePost } from "../play/transcript/post";
import * as sources from "../play/transcript/sources";
import { isPartLength, PART_LENGTHS } from "../play/transcript/splitting";
import { LANGUAGES } from "../play/transcript/translator";
import { say } from "../rules/core/text";

const OPTIONS = ["format", "lang", "round", "actor", "card", "combat", "length"];

const EVERY_ROUND = "all";

const refusal = (key: string, args?: Parameters<typeof say>[1]): InputError =>
  new InputError(say(`Post.Refusal.${key}`, args));

function readText(name: string, given: unknown): string {
  if (typeof given !== "string") throw badOption(name);
  checkLimits(name, given);
  return given.trim();
}

function readId<Id extends string>(name: string, given: unknown, known: readonly Id[]): Id {
  const text = readText(name, given);
  const id = known.find((each) => each === text.toLowerCase());
  if (!id) throw refusal("notAmong", { name, text, known: [...known] });
  return id;
}

/** A whole number, which a macro may have taken from a text box. */
function readWhole(name: string, given: unknown): number {
  if (typeof given === "number") return given;
  const text = readText(name, given).replace(/(?<=\d)\s(?=\d{3}$)/, "");
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

/** A document, or its id or UUID. */
const idOf = (name: string, given: unknown): string =>
  readText(name, isRecord(given) ? given.id : given)
    .split(".")
    .at(-1) ?? "";

function readBattle(given: unknown, battles: Battle[]): Battle {
  const id = idOf("combat", given);
  const battle = battles.findLast((each) => each.id === id || each.id.startsWith(`${id}~`));
  if (!battle) throw refusal("noSuchBattle");
  return battle;
}

function readRound(given: unknown, battle: Battle, log: Logged[]): number {
  const round = readWhole("round", given);
  const rounds = sources.roundsOf(battle, log);
  const [min, max] = [Math.min(battle.firstRound, ...rounds), Math.max(...rounds)];
  if (!Number.isInteger(round) || round < min || round > max)
    throw refusal("noSuchRound", { name: "round", min, max, all: EVERY_ROUND });
  return round;
}

/** An actor, a token or a combatant, or the UUID of one. */
function readActor(given: unknown): string {
  const named = isRecord(given) ? given : foundry.utils.fromUuidSync(readText("actor", given) as never);
  const holder: unknown = isRecord(named) && "actor" in named ? named.actor : named;
  const actor = isRecord(holder) && typeof holder.uuid === "string" && actorAt(holder.uuid);
  if (!actor) throw refusal("noSuchActor", { name: "actor" });
  return actor.uuid;
}

function readSource({ card, combat, round, actor }: Record<string, unknown>): PostSource {
  if (card !== undefined) {
    const [name] = Object.entries({ combat, round, actor }).find(([, value]) => value !== undefined) ?? [];
    if (name) throw refusal("cardAlone", { name });
    const message = game.messages.get(idOf("card", card));
    if (!message || !storedCardOf(message)) throw new InputError(say("Input.notACard"));
    return sources.cardSource(message);
  }
  const log = readLog();
  const battles = battlesIn(log);
  const battle = combat === undefined ? currentBattle(battles) : readBattle(combat, battles);
  const isPeace = !battle || (battle.isOver && sources.deedsIn(sources.outsideBattle(log)).length > 0);
  if (isPeace && (combat ?? round ?? actor) === undefined) return sources.peaceSource();
  if (!battle) throw refusal("noBattle");
  if (typeof round === "string" && round.trim().toLowerCase() === EVERY_ROUND) {
    if (actor !== undefined) throw refusal("oneRound", { all: EVERY_ROUND });
    return sources.battleSource(battle.id);
  }
  const n = round === undefined ? battle.lastRound : readRound(round, battle, log);
  return actor === undefined
    ? sources.roundSource(battle.id, n)
    : sources.turnSource(battle.id, n, readActor(actor), "");
}

/** The text of a post. With the option `length`, the texts of its parts. It writes nothing. */
export async function transcript(options?: unknown): Promise<string | string[]> {
  const all = options ?? {};
  if (!isRecord(all)) throw badOption("options");
  rejectUnknownOptions(all, OPTIONS);
  const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
  const format = readId("format", given.format ?? "text", FORMATS);
  const lang = readId("lang", given.lang ?? language(), LANGUAGES);
  const length = given.length === undefined ? undefined : readWhole("length", given.length);
  if (length !== undefined && !isPartLength(length))
    throw new InputError(say("Input.outOfRange", { name: "length", ...PART_LENGTHS }));
  const parts = await writePost(readSource(given), { format, lang, length: length ?? 0 });
  return length ? parts : parts.join("");
}
