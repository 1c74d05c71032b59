import { CaseFailure } from "./failure.js";

/** The keys of every phrase on these cards, nested ones included. Fails if `expected` names a key that doesn't exist. */
export function phrasesIn(messages, { stage, expected }) {
  const unknown = [expected].flat().find((key) => !stage.client.game.i18n.has(`JH.${key}`));
  if (unknown) throw new CaseFailure(`unknown phrase "${unknown}"`);
  const shown = messages.filter(Boolean).map(({ system }) => [system.heading, system.lines, system.aftermath]);
  return [...new Set(keysIn(shown))];
}

export const whispersOf = ({ stage, earlier }) =>
  stage.client.game.messages.filter((message) => !earlier.has(message) && message.whisper.length > 0);

function keysIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...(typeof value.key === "string" ? [value.key] : []), ...Object.values(value).flatMap(keysIn)];
}
