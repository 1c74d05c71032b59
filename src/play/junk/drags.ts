import { CharacterData } from "../../data/junk/character";
import type { DragRules } from "../../rulesets/descriptor";
import { actorsOn } from "../snapshot/actors";

export const JUNK_DRAGS: DragRules = {
  actions: ["move"],
  actionOf: () => "move",
  moverOf: (dragged, scene) =>
    dragged.type === "vehicle"
      ? actorsOn(scene).find(({ model }) => model instanceof CharacterData && model.aboard === dragged.uuid)
      : dragged,
};
