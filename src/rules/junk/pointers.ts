import { set } from "../core/changes";
import type { PointerFields } from "../core/references";
import { say } from "../core/text";

export const JUNK_POINTERS: PointerFields = {
  aboard: (run, _holder, { name }) => run.note(say("Line.onFoot", { name })),
  tokenHolder: null,
  offeredTo(run, item) {
    if (item.state.carry === "offered") run.change(set(item, "carry", "stowed"));
  },
  markedBy: null,
};
