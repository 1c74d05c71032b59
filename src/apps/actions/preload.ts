import { loadRuleset, rulesetIds } from "../../rulesets/registry";
import { isPlayed } from "../../foundry/settings";
import { coverKinds } from "../../play/snapshot/catalogue";
import { loadDialog } from "../dialog/open";

const SIGNS_OF_A_USER = ["pointermove", "pointerdown", "keydown"];

/** What an action needs is not part of start-up, but it is fetched while the pointer is on its way to the first click. */
export function preloadForFirstClick(): void {
  const preload = (): void => {
    for (const type of SIGNS_OF_A_USER) document.removeEventListener(type, preload, { capture: true });
    const played = rulesetIds().filter(isPlayed);
    // Whatever fails here fails again when it is needed, and is reported then.
    void Promise.allSettled([
      loadDialog(),
      import("../../play/actions/post"),
      import("../../play/cards/steps"),
      ...played.map(loadRuleset),
      ...played.map(coverKinds),
    ]);
  };
  for (const type of SIGNS_OF_A_USER) document.addEventListener(type, preload, { capture: true });
}
