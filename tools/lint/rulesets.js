import fs from "node:fs";
import path from "node:path";
import { ROOT } from "../lib/project.js";

/** The ids of the rulesets: the folders of src/rulesets/. A file in any folder of such a name belongs to that ruleset. */
export const RULESET_IDS = fs
  .readdirSync(path.join(ROOT, "src/rulesets"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
