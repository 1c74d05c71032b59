import { set } from "../core/changes";
import type { PointerFields } from "../core/references";
import { say } from "../core/text";

export const HORIZON_POINTERS: PointerFields = {
  aboard(run, person, { name }) {
    run.change(set(person, "driving", false));
    run.note(say("Line.onFoot", { name }));
  },
};
