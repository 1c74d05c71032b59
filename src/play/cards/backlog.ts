import { writeOwnFlags } from "../journal/journal";
import { cardOf } from "./messages";
import { digestOf, sealFlags, sealOf, throwsOf } from "./seals";
import { doubtOf } from "./steps";

/**
 * Seals what players did with no GM online. It is checked now, not when it is first pressed, because who owns what,
 * the settings and the tables can't have changed until a GM came.
 */
export async function sealBacklog(messages: ChatMessage[]): Promise<void> {
  const sound: [string, string][] = [];
  for (const message of messages) {
    const card = cardOf(message);
    if (!card || !message.id) continue;
    const state = { card, throws: throwsOf(message.rolls) };
    const digest = digestOf(state);
    if (digest !== sealOf(message.id) && !(await doubtOf(message, state, digest))) sound.push([message.id, digest]);
  }
  if (sound.length) await writeOwnFlags(sealFlags(sound));
}
