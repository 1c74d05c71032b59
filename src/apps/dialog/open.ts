import type { Intent } from "../../play/actions/intent";
import type { RulesSnapshot } from "../../play/snapshot/snapshot";
import { loadedOnce } from "../../rules/core/memo";

export const loadDialog = loadedOnce(() => import("./action-dialog"));

/** `snapshot` is one that has just been taken for this intent, to spare the first render its own. */
export async function openDialog(intent: Intent, snapshot?: RulesSnapshot): Promise<void> {
  const { ActionDialog } = await loadDialog();
  await ActionDialog.open(intent, snapshot);
}
