import type { Intent } from "../../play/actions/intent";

export const loadDialog = () => import("./action-dialog");

export async function openDialog(intent: Intent): Promise<void> {
  const { ActionDialog } = await loadDialog();
  await ActionDialog.open(intent);
}
