import { runCommand, UserError } from "../lib/errors.js";
import { ROOT } from "../lib/project.js";
import { describeViolations, findImportViolations } from "./imports.js";

await runCommand(async () => {
  const violations = await findImportViolations(ROOT);
  if (violations.length > 0) throw new UserError(describeViolations(violations));
});
