// Foundry adds arguments to its methods from one version to the next, so an override passes on all that it is given.

/** The arguments after those that the typings know of. */
export type Later = [];

export type Passing = (...args: unknown[]) => unknown;
