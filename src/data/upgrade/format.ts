import { SYSTEM_ID } from "../../foundry/system";
import { MIGRATIONS } from "./migrations";

/** The format of the data that this release writes. */
export const DATA_FORMAT = MIGRATIONS.length + 1;

/** The newest format that has written to this world; 0 until a GM first opens it. */
export const worldFormat = (): number => game.settings.get(SYSTEM_ID, "dataFormat");

/** A newer release has used this world, so this one must write nothing to it. */
export const isNewerWorld = (): boolean => worldFormat() > DATA_FORMAT;
