import { InputError } from "../../foundry/i18n";
import { say, type Text } from "../../rules/core/text";
import { type Block, translated } from "./blocks";
import { type Format, formatted } from "./formats";
import { split, TooLong } from "./splitting";
import { type Language, type Translator, translatorFor } from "./translator";
import { readStockWeapons } from "./weapons";

/** Something that can be copied as a post. It is read anew for each preview, and may reject with an InputError. */
export interface PostSource {
  label: Text;
  /** Says so if it shows players something that they could not look up. */
  reveals?: Text;
  blocks(translator: Translator): Block[] | Promise<Block[]>;
}

export interface PostOptions {
  format: Format;
  lang: Language;
  /** The most characters in a part, or 0 for one part of any length. */
  length: number;
}

/** The text of the post's parts. */
export async function writePost(source: PostSource, { format, lang, length }: PostOptions): Promise<string[]> {
  const translator = await translatorFor(lang);
  await readStockWeapons();
  const blocks = translated(await source.blocks(translator), translator.translate);
  try {
    return length ? split(blocks, format, length) : [formatted(blocks, format)];
  } catch (error) {
    throw error instanceof TooLong ? new InputError(say("Post.Refusal.mapTooLong", { n: error.needed })) : error;
  }
}
