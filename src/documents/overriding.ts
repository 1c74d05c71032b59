// Foundry adds arguments to its methods from one version to the next, so an override passes on all that it is given.

/** The type of a rest parameter that catches the arguments that the typings don't know of. */
export type Later = [];

/** A method that is called with whatever arguments its override was given. */
export type Passing = (...args: unknown[]) => unknown;
