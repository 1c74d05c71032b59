// The rounds of a recap, in the sentences of a post.
import { t } from "../../foundry/i18n";
import type { Battle } from "../../play/chronicle/battles";
import { readLog } from "../../play/transcript/log";
import { deedsIn, roundsOf } from "../../play/transcript/sources";
import { paragraphsOf } from "../../play/transcript/story";

export function storyOf(battle: Battle): { title: string; paragraphs: string[] }[] {
  const log = readLog().filter((each) => each.battle === battle.id && !each.isAfter);
  return roundsOf(battle, log).map((n) => ({
    title: t("Turn.round", { n }),
    paragraphs: paragraphsOf(deedsIn(log.filter(({ round }) => round === n))),
  }));
}
