import { flagsOf, SYSTEM_ID } from "../../foundry/system";

/** The job that the user's client is in the middle of, as JSON. Empty if there is none. */
export function jobOf(user: User): string {
  const { job } = flagsOf(user);
  return typeof job === "string" ? job : "";
}

export const saveJob = (user: User, job: string): Promise<unknown> =>
  user.update({ flags: { [SYSTEM_ID]: { job } } } as never);
