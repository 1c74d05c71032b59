import { flagsOf } from "../../foundry/system";

/** The flag holds the id of the user whose self-check made the document, so that one GM never deletes another's. */
export const isTemporary = (document: { flags: object }): boolean => flagsOf(document).selfCheck === game.user.id;
