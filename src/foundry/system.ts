export const SYSTEM_ID = "junk-horizon";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** The rules name the system's own icons like `action/aim`; anything else is a path already. */
export const iconPath = (icon: string): string =>
  /^(action|status)\/[a-z-]+$/.test(icon) ? `systems/${SYSTEM_ID}/icons/${icon}.svg` : icon;

/** Marks a write as the applier's, which has already seen to all that follows from it. */
export const OWN_WRITE = { junkHorizon: true };

export const isOwnWrite = (options: object): boolean => "junkHorizon" in options;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** This system's flags on a document, read without trusting their shape. */
export function flagsOf(document: { flags: object }): Record<string, unknown> {
  const flags: unknown = Reflect.get(document.flags, SYSTEM_ID);
  return isRecord(flags) ? flags : {};
}

export async function writeOwnFlags(flags: object): Promise<boolean> {
  return !!(await game.user.update({ flags: { [SYSTEM_ID]: flags } } as never));
}

export const CHANNEL = `system.${SYSTEM_ID}`;
