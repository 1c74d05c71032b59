// Foundry's own icons are not ours to ship. The names that both versions have are served as Font Awesome shapes.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const FONT_AWESOME = dirname(
  createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"),
);

const SAME_NAME = ["book", "skull", "biohazard", "fire", "explosion", "eye"];
const SHAPES = {
  ...Object.fromEntries(SAME_NAME.map((name) => [name, name])),
  "mystery-man": "user",
  "item-bag": "suitcase",
  sword: "hammer",
  combat: "hand-fist",
  target: "bullseye",
  "dice-target": "dice",
  "d20-black": "dice-d20",
  aura: "sun",
  blood: "droplet",
  daze: "face-dizzy",
  unconscious: "bed",
  sleep: "moon",
  falling: "person-falling",
  blind: "eye-slash",
  deaf: "ear-deaf",
  silenced: "comment-slash",
  terror: "ghost",
  paralysis: "person-rays",
  net: "link",
  poison: "flask",
  acid: "vial",
  frozen: "snowflake",
  lightning: "bolt",
  hazard: "triangle-exclamation",
  invisible: "user-secret",
  regen: "heart-circle-plus",
  degen: "heart-circle-minus",
  upgrade: "angles-up",
  downgrade: "angles-down",
  up: "arrow-up",
  down: "arrow-down",
  "holy-shield": "shield",
  "mage-shield": "shield-halved",
  castle: "chess-rook",
  ruins: "house-crack",
  tower: "tower-observation",
  trap: "spider",
  wing: "feather",
};

export function coreIcon(name) {
  if (!Object.hasOwn(SHAPES, name)) return null;
  const svg = readFileSync(join(FONT_AWESOME, "svgs/solid", `${SHAPES[name]}.svg`), "utf8");
  return svg.replace("<svg ", '<svg fill="#fff" stroke="#222" stroke-width="12" ');
}
