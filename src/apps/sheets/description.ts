import { inEveryLanguage, withoutMarkup } from "../../data/shared/entry";
import { translate } from "../../foundry/i18n";

/** For the `parts/description` template: the stored text to edit, and that text as this viewer reads it. */
export async function descriptionView(
  entry: Actor.Implementation | Item.Implementation,
): Promise<{ source: string; html: string }> {
  const { model, isOwner } = entry;
  const source = model?.description ?? "";
  const shown = translate(inEveryLanguage(source, model?.translations ?? [], "description"));
  // The server cleans the description of scripts, but not its translations, so those are shown as plain paragraphs.
  const paragraphs = withoutMarkup(shown)
    .split("\n")
    .map((paragraph) => `<p>${foundry.utils.escapeHTML(paragraph)}</p>`);
  const html = shown === source ? source : paragraphs.join("");
  return {
    source,
    html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
      secrets: isOwner,
      rollData: entry.getRollData(),
      relativeTo: entry,
    }),
  };
}
