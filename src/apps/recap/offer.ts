// A GM's End battle card offers the battle's recap.
import { t } from "../../foundry/i18n";
import { battleEndedBy } from "../../play/chronicle/ending";
import { addCardButton } from "../cards/buttons";

export function finish(element: HTMLElement, message: ChatMessage): Promise<void> {
  const battle = battleEndedBy(message);
  if (battle)
    addCardButton(element, "recap", t("Recap.offer"), async () => (await import("./journal")).showRecap(battle));
  return Promise.resolve();
}
