/** A sentence that is translated for each viewer: a key under `JH.` in `lang/`, and its values. */
export interface Phrase {
  key: string;
  args?: TextArgs;
  /** The key to use when `key` was built from data and `lang/` lacks it. */
  otherwise?: string;
}

/** Compendium text, by language. */
export interface Translated {
  texts: Record<string, string>;
}

/** A bare string is what a user typed, and is shown as it is. An array is a list. */
export type Text = string | Phrase | Translated | Text[];

export type TextArgs = Record<string, Text | number>;

export function say(key: string, args?: TextArgs): Phrase {
  return args ? { key, args } : { key };
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
