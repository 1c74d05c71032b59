import { isNewerWorld } from "../../data/upgrade/format";
import { t } from "../../foundry/i18n";
import { takesTurnsBySides, UNLISTED_SETTING } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { drawCard } from "../cards/draw";
import { addButton } from "../sidebar/buttons";
import { redrawQueuedCards } from "./live-cards";
import { openStanding } from "./open";
import { catchUp, hasNewRefusal, hasTurnPassed, isFirstVisit, unseenCards, watchWhatIsSeen } from "./seen";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.showNews": boolean;
    "junk-horizon.seenCards": Record<string, unknown>;
  }
}

const loadNews = () => import("./news-window");
const news = async (): Promise<void> => (await loadNews()).openNews();

function welcomeBack(): void {
  redrawQueuedCards(drawCard);
  watchWhatIsSeen();
  const isWanted = game.settings.get(SYSTEM_ID, "showNews") && !isNewerWorld();
  // On a first visit everything is unseen, which is news only to one who joins a game by post.
  const isByPost = game.combats.some((combat) => combat.started && takesTurnsBySides(combat));
  // By post, a side's turn may be about to pass, now that a GM has come.
  const mayHaveNews = isByPost || (!isFirstVisit() && (unseenCards().length > 0 || hasTurnPassed() || hasNewRefusal()));
  if (isWanted && mayHaveNews) void loadNews().then(({ openIfNews }) => openIfNews());
  else catchUp();
}

/** Returns what it adds to the public API. */
export function registerAway() {
  game.settings.register(SYSTEM_ID, "showNews", {
    config: true,
    name: "JH.Away.News.setting.name",
    hint: "JH.Away.News.setting.hint",
    scope: "client",
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "seenCards", { ...UNLISTED_SETTING, scope: "client", type: Object, default: {} });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButton(element, "news", "envelope-open-text", t("Away.News.title"), news);
  });
  Hooks.once("ready", welcomeBack);
  return { news, standingAnswers: openStanding };
}
