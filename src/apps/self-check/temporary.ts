import { flagsOf, SYSTEM_ID } from "../../foundry/system";

export const CHANNEL = `system.${SYSTEM_ID}`;

/** The flag holds the id of the user whose self-check made the document, so that no GM clears another's. */
export const isTemporary = (document: { flags: object }): boolean => flagsOf(document).selfCheck === game.user.id;
