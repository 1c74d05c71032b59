import { isNewerWorld } from "../../data/upgrade/format";
import { jobOf } from "./job-flag";

/** Finishes any job that a reload or a lost connection has interrupted. */
export function watchJobs(): void {
  const look = (): void => {
    if (game.users.some((user) => !!jobOf(user)) && !isNewerWorld())
      void import("./jobs").then(({ finishLeftJobs }) => finishLeftJobs());
  };
  Hooks.on("userConnected", look);
  look();
}
