// The system as a later release would be: today's source, built with one more migration.
import fs from "node:fs";
import path from "node:path";
import { build } from "vite";
import { DIST, ROOT } from "../../../tools/lib/project.js";

/** Pairs of an old key and today's. The test's world has the old ones, and `hurt` counts double. */
export const RENAMED = {
  actor: ["hurt", "wounds"],
  item: ["stock", "quantity"],
  effect: ["ends", "until"],
  card: ["state", "status"],
};

const MIGRATION = `{
  actor: (system, type) => type === "character" && move(system, "hurt", "wounds", (hurt) => hurt / 2),
  item: (system) => move(system, "stock", "quantity"),
  effect: (effect) => move(effect, "ends", "until"),
  card(card) {
    move(card, "state", "status");
    if (card.options?.text === "old") card.options.text = "new";
  },
  world: async () => void (await game.settings.set("junk-horizon", "edgeStep", 2)),
}`;

export async function buildNextRelease(folder) {
  for (const name of fs.readdirSync(DIST).filter((name) => !/^(scripts|junk-horizon\.mjs)/.test(name)))
    fs.cpSync(path.join(DIST, name), path.join(folder, name), { recursive: true });
  const plugin = {
    name: "next-release",
    enforce: "pre",
    load: (id) => (id.endsWith(".scss") ? "" : undefined),
    transform(code, id) {
      if (!id.endsWith("/upgrade/migrations.ts")) return undefined;
      const earlier = code.replace("export const MIGRATIONS", "const EARLIER");
      return `import { move } from "./migration"; ${earlier}; export const MIGRATIONS = [...EARLIER, ${MIGRATION}];`;
    },
  };
  const options = { write: false, sourcemap: false };
  const [{ output }] = await build({ root: ROOT, logLevel: "error", plugins: [plugin], build: options });
  fs.mkdirSync(path.join(folder, "scripts"));
  for (const { fileName, code } of output) if (code) fs.writeFileSync(path.join(folder, fileName), code);
}
