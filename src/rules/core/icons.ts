/** An icon for the build to draw: a name in @iconify-json/game-icons, on a tile of a tint in tools/packs/tints.ts. */
export interface Glyph {
  name: string;
  tint: string;
}

export const glyph = (name: string, tint: string): Glyph => ({ name, tint });
