import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf } from "../../foundry/system";

/** The writes that this user's client is in the middle of, as JSON, or an empty text. See jobs.ts. */
export function jobOf(user: User): string {
  const { job } = flagsOf(user);
  return typeof job === "string" ? job : "";
}

/** Finishes any job that a reload or a lost connection has interrupted. */
export function watchJobs(): void {
  const look = (): void => {
    if (game.users.some((user) => !!jobOf(user)) && !isNewerWorld())
      void import("./jobs").then(({ finishLeftJobs }) => finishLeftJobs());
  };
  Hooks.on("userConnected", look);
  look();
}
