export const SYSTEM_ID = "junk-horizon";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** The rules name the system's own icons like `action/aim`; anything else is a path already. */
export const iconPath = (icon: string): string =>
  /^(action|status)\/[a-z-]+$/.test(icon) ? `systems/${SYSTEM_ID}/icons/${icon}.svg` : icon;

/** An option that marks a write as the system's own, so that our hooks don't treat it as a change by hand. */
export const OWN_WRITE = { junkHorizon: true };

export const isOwnWrite = (options: object): boolean => "junkHorizon" in options;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** This system's flags on a document, or in an update of one, read without trusting their shape. */
export function flagsOf(document: { flags?: object | null | undefined }): Record<string, unknown> {
  const flags: unknown = Reflect.get(document.flags ?? {}, SYSTEM_ID);
  return isRecord(flags) ? flags : {};
}

/** Updates this system's flags on the current user. Resolves to false if nothing was written. */
export async function writeOwnFlags(flags: object): Promise<boolean> {
  return !!(await game.user.update({ flags: { [SYSTEM_ID]: flags } } as never));
}

/** The system's socket channel. */
export const CHANNEL = `system.${SYSTEM_ID}`;

export const without = (record: object, keys: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
