import { say } from "../../core/text";
import { mend } from "../armor";
import type { RollEffect } from "../rolls/pending-roll";

export const WORKSHOP_ROLL_EFFECTS: Record<string, RollEffect> = {
  "repair-item"(run, sixes, _actor, _target, { target, choice }) {
    const owner = run.world.entities.get(target);
    const item = owner?.items.find(({ id }) => id === choice);
    if (item) {
      run.change({ kind: "set", ref: target, item: choice, field: "broken", value: false });
      run.note(say("Line.unjammed", { what: item.label }), "good");
    } else if (owner?.type === "transport") mend(run, owner, sixes);
    else run.note(say("Refusal.gone"));
  },

  craft(run, _sixes, actor, _target, { choice }) {
    const blueprint = run.world.blueprints.find(({ uuid }) => uuid === choice);
    if (!blueprint) {
      run.note(say("Refusal.gone"));
      return;
    }
    run.change({ kind: "add-item", ref: actor.ref, item: run.chance.newId(), from: blueprint.uuid });
    run.note(say("Workshop.builds", { name: actor.name, item: blueprint.label }), "good");
  },
};
