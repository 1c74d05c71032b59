import fs from "node:fs";
import path from "node:path";
import { HORIZON } from "../../../src/rules/horizon/ruleset";
import { JUNK } from "../../../src/rules/junk/ruleset";
import { DIST } from "../../../tools/lib/project.js";

export const RULESETS = new Map([
  ["junk", JUNK],
  ["horizon", HORIZON],
]);

/** Has the client's built system read its scene for a battle in memory, and clones the result as a worker would get it. */
export async function readBattle(client, scene, combat) {
  const scripts = path.join(DIST, "scripts");
  const chunk = fs.readdirSync(scripts).find((name) => /^battle-setup-.*\.mjs$/.test(name));
  const system = await client.importModule(path.join(scripts, chunk));
  return structuredClone(await system.readBattle(scene, combat));
}
