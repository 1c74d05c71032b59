import { junkSettings } from "../../foundry/junk/settings";
import type { JunkEntity, JunkExtras } from "../../rules/junk/state";
import type { SnapshotReader } from "../../rulesets/descriptor";

export const JUNK_SNAPSHOT: SnapshotReader<JunkEntity> = {
  extras: (): Promise<JunkExtras> => Promise.resolve({ settings: junkSettings() }),
  relatedActors: (entity) => (entity.type === "character" ? [entity.state.aboard, entity.state.tokenHolder] : []),
};
