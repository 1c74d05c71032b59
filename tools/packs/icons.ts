import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { AFFLICTIONS } from "../../src/rules/conditions/table.ts";
import type { Glyph } from "../../src/rules/core/icons.ts";
import { HORIZON } from "../../src/rules/horizon/ruleset.ts";
import { JUNK } from "../../src/rules/junk/ruleset.ts";
import type { Entry } from "./entry.ts";
import { glyph } from "./glyphs.ts";
import { Location } from "./location.ts";
import { parse, readYaml } from "./parse.ts";
import { identifier } from "./schemas.ts";
import { tintOf, TINTS, type Tint } from "./tints.ts";

export interface Icon {
  /** Relative to the system's folder. */
  path: string;
  glyph: string;
  tint: Tint;
}

export function iconPath(name: string): string {
  return `icons/${name}.svg`;
}

export function entryIcons(entries: readonly Entry[]): Icon[] {
  return entries.map((entry) => ({
    path: iconPath(entry.identifier),
    glyph: entry.glyph,
    tint: tintOf(entry, entries),
  }));
}

const listedIcon = z.strictObject({ icon: glyph, tint: z.enum(Object.keys(TINTS) as Tint[]) });
const iconList = z.record(identifier, z.record(identifier, listedIcon));

type NamedGlyph = [name: string, glyph: Glyph];

/** The glyphs in the entries of conditions and actions. A name comes twice if two rulesets have the action. */
export function glyphsOfRules(): NamedGlyph[] {
  const actions = [JUNK, HORIZON].flatMap((rules) => rules.actions);
  return [
    ...Object.entries(AFFLICTIONS).map(([id, { icon }]): NamedGlyph => [`status/${id}`, icon]),
    ...actions.flatMap(({ icon, glyph: own }): NamedGlyph[] => (own ? [[icon, own]] : [])),
  ];
}

/** Throws if a glyph or a tint is unknown, or if two entries would draw one file differently. */
export function readGlyphs(glyphs: readonly NamedGlyph[]): Icon[] {
  const icons = new Map<string, Icon>();
  for (const [name, given] of glyphs) {
    const location = new Location("src/rules").at(name);
    const { icon, tint } = parse(listedIcon, { icon: given.name, tint: given.tint }, location);
    const earlier = icons.get(name);
    if (earlier && (earlier.glyph !== icon || earlier.tint !== tint))
      location.fail("two entries have this id, but different icons");
    icons.set(name, { path: iconPath(name), glyph: icon, tint });
  }
  return [...icons.values()];
}

/** The rules' own icons, and those of icons.yml: groups of `id: { icon, tint }`, each group a folder of icons. */
export async function readIconList(file: string): Promise<Icon[]> {
  const location = new Location(file);
  const listed = Object.entries(parse(iconList, await readYaml(location), location)).flatMap(([group, members]) =>
    Object.entries(members).map(([id, { icon, tint }]) => ({ path: iconPath(`${group}/${id}`), glyph: icon, tint })),
  );
  const paths = new Set(listed.map((icon) => icon.path));
  return [...readGlyphs(glyphsOfRules()).filter((icon) => !paths.has(icon.path)), ...listed];
}

export async function writeIcons(icons: readonly Icon[], dist: string): Promise<void> {
  for (const icon of icons) {
    const file = path.join(dist, icon.path);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, draw(icon));
  }
}

// The explicit size lets a browser use the file as a canvas texture. The pale rim sets a dark tile off a dark page.
function draw({ glyph, tint }: Icon): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<rect width="512" height="512" rx="80" fill="${TINTS[tint]}"/>
<rect x="8" y="8" width="496" height="496" rx="72" fill="none" stroke="#fff" stroke-opacity=".28" stroke-width="16"/>
<g transform="translate(51.2 51.2) scale(.8)">${glyph.replaceAll("currentColor", "#faf6ee")}</g>
</svg>
`;
}
