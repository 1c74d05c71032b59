import { inEveryLanguage, type Translation } from "../../data/entry";
import { translate } from "../../foundry/i18n";

interface Described {
  isOwner: boolean;
  model: { description: string; translations: Translation[] } | null;
}

/** For the `parts/description` template: the stored text to edit, and that text as this viewer reads it. */
export async function descriptionView({ model, isOwner }: Described): Promise<{ source: string; html: string }> {
  const source = model?.description ?? "";
  const shown = translate(inEveryLanguage(source, model?.translations ?? [], "description"));
  return {
    source,
    html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(shown, { secrets: isOwner }),
  };
}
