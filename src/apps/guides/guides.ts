import { InputError, language } from "../../foundry/i18n";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { say } from "../../rules/core/text";

/** Large enough to show a whole GM screen. Foundry shrinks a window to fit the display. */
const SCREEN = { position: { width: 1400, height: 860 } };

/** Opens a journal of the rules reference, in the viewer's language. */
export async function showGuide(identifier: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.rules-${language()}`);
  if (!pack?.visible) throw new InputError(say("Guide.hidden"));
  const journal = ((await pack.getDocuments()) as JournalEntry[]).find(
    (each) => flagsOf(each).identifier === identifier,
  );
  if (!journal) throw new InputError(say("Refusal.unknown", { id: identifier }));
  const size = identifier.endsWith("-screen") ? SCREEN : {};
  await (journal.sheet as unknown as { render(options: object): Promise<unknown> }).render({ force: true, ...size });
}
