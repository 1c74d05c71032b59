import { isPlayed } from "../../foundry/settings";
import { coverKinds } from "../../play/snapshot/catalogue";
import { loadRuleset, rulesetIds } from "../../rulesets/registry";
import { loadDialog } from "../dialog/open";
import { onFirstSignOfUser } from "../windows/first-sign";

/** What an action needs is not part of start-up, but it is fetched while the pointer is on its way to the first click. */
export function preloadForFirstClick(): void {
  onFirstSignOfUser(() => {
    const played = rulesetIds().filter(isPlayed);
    // Whatever fails here fails again when it is needed, and is reported then.
    void Promise.allSettled([
      loadDialog(),
      import("../../play/actions/post"),
      import("../../play/cards/steps"),
      ...played.map(loadRuleset),
      ...played.map(coverKinds),
    ]);
  });
}
