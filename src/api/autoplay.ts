import { warn } from "../foundry/i18n";
import { isRecord } from "../foundry/system";
import { badOption, rejectUnknownOptions } from "../play/actions/options";
import { playTurn, proposeTurn } from "../play/autopilot/turn";
import { Refused } from "../rules/core/ruleset";
import { allDescriptors } from "../rulesets/registry";
import { refsIn } from "./groups";
import { readTactics } from "./tactics";

/** Plays and ends the current turn. Resolves to its cards. A refusal is shown as `act` shows one, and gives none. */
export async function autoplay(options?: unknown): Promise<ChatMessage[]> {
  const given = options ?? {};
  if (!isRecord(given)) throw badOption("options");
  rejectUnknownOptions(given, ["tactics", "darkness", "actors"]);
  const darkness = given.darkness ?? false;
  if (typeof darkness !== "boolean") throw badOption("darkness");
  const only = given.actors === undefined ? undefined : refsIn("actors", [given.actors].flat());
  const tacticians = await Promise.all(allDescriptors().map((descriptor) => descriptor.loadTactician()));
  const tactics = readTactics(
    given.tactics ?? {},
    tacticians.flatMap(({ sides }) => sides),
  );
  try {
    return await playTurn(await proposeTurn({ tactics, darkness, only }), { darkness });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    warn(error.reason);
    return [];
  }
}
