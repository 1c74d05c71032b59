// The zod schemas of values that several kinds of source file have.
import { z } from "zod";

export const text = z.string("must be text, and not empty").trim().min(1);

export const integer = z.int("must be a whole number");

export const flag = z.boolean().default(false);

export const mapping = z.record(z.string(), z.unknown());

export const bilingual = z.strictObject({ en: text, ru: text });

export const matching = (pattern: RegExp, expected: string) =>
  z.string({ error: ({ input }) => `${JSON.stringify(input)} must be ${expected}` }).regex(pattern);

/** A Foundry document id. The pack compiler accepts a bad one, so it has to be caught here. */
export const documentId = matching(/^[A-Za-z0-9]{16}$/, "text of 16 letters or digits");

/** The name by which code finds an entry, and the name of its icon's file. */
export const identifier = matching(/^[a-z0-9]+(-[a-z0-9]+)*$/, "lower-case words joined by hyphens");
