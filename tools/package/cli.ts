import path from "node:path";
import { parseArgs } from "node:util";
import { runCommand, UserError } from "../lib/errors.js";
import { DIST, ROOT } from "../lib/project.js";
import { ARCHIVE, checkTag, releaseUrls, writeRelease } from "./release.ts";

await runCommand(() => {
  const options = { latest: { type: "string" }, tag: { type: "string" } } as const;
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  if (positionals.length > 1) throw new UserError("Give at most one base URL: npm run package -- [BASE_URL]");
  const urls = positionals[0] === undefined ? undefined : releaseUrls(positionals[0], values.latest);
  if (values.latest && !urls) throw new UserError("--latest needs the base URL of this release too.");
  if (values.tag !== undefined) checkTag(values.tag, ROOT);

  writeRelease(DIST, path.join(ROOT, "release"), urls);
  console.log(`Wrote release/${ARCHIVE} and release/system.json.`);
  console.log(
    urls
      ? `Publish both there. Foundry's manifest URL is then ${urls.manifest}`
      : "To make them installable by manifest URL, say where they will be: npm run package -- BASE_URL",
  );
});
