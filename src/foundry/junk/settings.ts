import type { JunkExtras } from "../../rules/junk/state";
import { BleedingSetting } from "../bleeding-setting";

const bleeding = new BleedingSetting("junkBleeding", "1d6");

export const registerJunkSettings = (): void => bleeding.register();

/** The settings that Junk's rules read. */
export const junkSettings = (): JunkExtras["settings"] => ({ junkBleeding: bleeding.read() });
