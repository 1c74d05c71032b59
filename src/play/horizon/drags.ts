import { PersonData } from "../../data/horizon/person";
import type { DragRules } from "../../rulesets/descriptor";
import { actorsOn } from "../snapshot/actors";

export const HORIZON_DRAGS: DragRules = {
  actions: ["move", "drive"],
  actionOf: (dragged) => (dragged?.type === "transport" ? "drive" : "move"),
  moverOf(dragged, scene) {
    if (dragged.type === "ship") return undefined;
    if (dragged.type !== "transport") return dragged;
    const isDriver = ({ model }: Actor.Implementation): boolean =>
      model instanceof PersonData && model.aboard === dragged.uuid && model.driving;
    return actorsOn(scene).find(isDriver) ?? game.actors.find(isDriver);
  },
};
