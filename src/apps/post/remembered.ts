// The format, language and length last chosen. They are kept in this browser, since they suit one user's forum.
import { language } from "../../foundry/i18n";
import { isRecord, SYSTEM_ID } from "../../foundry/system";
import { FORMATS } from "../../play/transcript/formats";
import type { PostOptions } from "../../play/transcript/post";
import { isPartLength } from "../../play/transcript/splitting";
import { LANGUAGES } from "../../play/transcript/translator";

export function rememberedOptions(): PostOptions {
  const stored: unknown = game.settings.get(SYSTEM_ID, "postOptions");
  const { format, lang, length } = isRecord(stored) ? stored : {};
  return {
    format: FORMATS.find((each) => each === format) ?? FORMATS[0],
    lang: LANGUAGES.find((each) => each === lang) ?? language(),
    length: isPartLength(length) ? length : 0,
  };
}

export async function rememberOptions({ format, lang, length }: PostOptions): Promise<void> {
  await game.settings.set(SYSTEM_ID, "postOptions", { format, lang, length });
}
