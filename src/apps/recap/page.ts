// The recap's HTML. Foundry's editor drops inline styles, empty spans and some elements' classes, so the page is plain
// text in plain elements, only its `div`s have classes, and it still reads well with no stylesheet.
import { t, translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { unenriched } from "../../play/cards/plain-text";
import { type Battle, roundEndOf } from "../../play/chronicle/battles";
import type { Moment } from "../../play/chronicle/record";
import { storedBattle } from "../../play/chronicle/store";
import { bySide, titleOfSide, stateInWords } from "../../play/chronicle/telling";
import { exploitsIn } from "../../play/recap/exploits";
import {
  type Fall,
  fallsIn,
  type Score,
  scoresOf,
  type Strength,
  strengthsOf,
  withDeparted,
} from "../../play/recap/scores";
import type { Ref } from "../../rules/core/state";
import { renderTemplate } from "../windows/base";
import { storyOf } from "./story";

/** styles/_recap.scss has a class for each height from 0 to this. */
const HEIGHTS = 20;

function columnView({ round, health, fighting, members, share }: Strength, index: number) {
  const [n, of] = health ? [health.left, health.max] : [fighting, members];
  return {
    label: index ? t("Recap.roundShort", { n: round }) : t("Recap.start"),
    value: members ? t("Recap.part", { n, of }) : "—",
    // Only nothing is drawn as empty, and only everything as full.
    height: share > 0 && share < 1 ? Math.min(HEIGHTS - 1, Math.ceil(share * HEIGHTS)) : share * HEIGHTS,
  };
}

function chartView(moments: Moment[], side: string) {
  const strengths = strengthsOf(moments, side);
  const [first, last] = [strengths.find(({ members }) => members), strengths.at(-1)];
  const points = (strength: Strength | undefined): number => Math.round((strength?.share ?? 0) * 100);
  const args = { from: points(first), to: points(last), n: last?.fighting ?? 0, of: last?.members ?? 0 };
  return {
    side: side.replace(/\W/g, ""),
    name: translate(titleOfSide(side)),
    summary: t(last?.health ? "Recap.healthSummary" : "Recap.standingSummary", args),
    columns: strengths.map(columnView),
  };
}

function outcomeOf({ firstRound, lastRound }: Battle, sides: [string, Score[]][]): string {
  const fighting = sides.filter(([, scores]) => scores.some(({ figure }) => !figure.out));
  const [[winner] = [""]] = fighting;
  const length = t("Recap.lasted", { n: lastRound - firstRound + 1 });
  return sides.length > 1 && fighting.length === 1
    ? `${length} ${t("Recap.leftStanding", { side: titleOfSide(winner) })}`
    : length;
}

/** The page in this user's language. It holds only what every player may see. */
export async function recapOf(battle: Battle): Promise<{ sides: string[]; content: string }> {
  const exploits = exploitsIn(battle.id);
  const recorded: Moment[] = [];
  for (const { round } of storedBattle(battle.id)?.moments ?? []) {
    const moment = await roundEndOf(battle.id, round);
    if (moment) recorded.push(moment);
  }
  const moments = withDeparted(recorded, exploits);
  const [scores, falls] = [scoresOf(moments, exploits), fallsIn(moments, exploits)];
  const figures = scores.map(({ figure }) => figure);
  const nameOf = (ref: Ref): string => figures.find((each) => each.ref === ref)?.name ?? "";
  const fallText = ({ round, ref, by }: Fall): string =>
    t(nameOf(by) ? "Recap.felledBy" : "Recap.fell", { n: round, name: nameOf(ref), by: nameOf(by) });
  const groups = bySide(scores);
  const sides = groups.filter(([side]) => side);
  const context = {
    outcome: outcomeOf(battle, sides),
    charts: sides.map(([side]) => chartView(moments, side)),
    tables: groups.map(([side, members]) => ({
      side: side.replace(/\W/g, ""),
      name: translate(titleOfSide(side)),
      rows: members.map(({ figure, felled, ...numbers }) => ({
        ...numbers,
        name: figure.name,
        felled: felled.length,
        state: translate(stateInWords(figure, figures)),
      })),
    })),
    falls: falls.map(fallText),
    rounds: storyOf(battle),
  };
  const content = unenriched(await renderTemplate(templatePath("recap/page"), context));
  return { sides: sides.map(([side]) => translate(titleOfSide(side))), content };
}
