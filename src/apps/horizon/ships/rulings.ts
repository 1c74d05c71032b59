import { t } from "../../../foundry/i18n";
import type { ActionInfo } from "../../../rules/core/actions";
import type { Ref } from "../../../rules/core/state";
import { rulingsView } from "../../sheets/action-buttons";

/** The rulings of a ship or a vehicle, which is mended rather than healed. */
export const vesselRulingsView = (actions: readonly ActionInfo[], target: Ref) =>
  rulingsView(actions, target).map((tile) => (tile.action === "heal" ? { ...tile, name: t("Ship.Sheet.mend") } : tile));
