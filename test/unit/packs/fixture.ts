import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import type { BuildOptions } from "../../../tools/packs/build.ts";

const text = (word: string) => ({ en: word, ru: `${word} по-русски` });

function base(identifier: string) {
  return { id: identifier.padEnd(16, "0"), identifier, icon: "rat", name: text(identifier), description: text("Text") };
}

function typed(identifier: string, type: string, system: Record<string, unknown> = {}) {
  return { ...base(identifier), type, system };
}

function row(id: string, range: number[]) {
  return { id: id.padEnd(16, "0"), range, name: text(id), description: text("Row"), mechanics: { effect: id } };
}

/** The smallest sound project that has one of everything. Tests spoil a part of it. */
export function sampleProject() {
  const packs = Object.entries({ things: "Item", cars: "Actor", tables: "RollTable" }).flatMap(([folder, type]) =>
    [`${folder}-en`, `${folder}-ru`].map((name) => ({ name, type, path: `packs/${name}`, system: "sample" })),
  );
  return {
    manifest: {
      id: "sample",
      version: "1.2.3",
      documentTypes: { Item: { class: {}, weapon: {} }, Actor: { vehicle: {} } },
      packs,
    },
    icons: { status: { dazed: { icon: "snail", tint: "amber" } } },
    gun: typed("gun", "weapon", { damage: "1d10+3" }),
    hero: typed("hero", "class", { faction: "pony", grants: ["gun"], choice: [] }),
    tank: { ...typed("tank", "vehicle"), size: 2, items: [typed("cannon", "weapon")] as const },
    fear: { ...base("fear"), formula: "1d6", rows: [row("flee", [1, 4]), row("freeze", [5, 6])] as const },
    /** Further files, as raw text, by their path under the source folder. */
    extra: {} as Record<string, string>,
  };
}

export type Project = ReturnType<typeof sampleProject>;

/** Writes a project to a folder that lasts as long as the running test. */
export async function writeProject(project: Project): Promise<BuildOptions> {
  const root = await mkdtemp(path.join(tmpdir(), "junk-horizon-test-"));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  const source = path.join(root, "packs");
  const files = {
    "../system.json": JSON.stringify(project.manifest),
    "icons.yml": stringify(project.icons),
    "things/gun.yml": stringify(project.gun),
    "things/hero.yml": stringify(project.hero),
    "cars/tank.yml": stringify(project.tank),
    "tables/fear.yml": stringify(project.fear),
    ...project.extra,
  };
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(source, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  }
  return { source, dist: path.join(root, "dist") };
}
