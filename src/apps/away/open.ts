/** Opens that actor's standing answers, or else those of the user's own characters. */
export const openStanding = async (actor?: Actor.Implementation): Promise<void> =>
  (await import("./standing-window")).showStanding(actor);
