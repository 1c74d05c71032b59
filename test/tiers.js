// `npm test` runs the quick tier, and `npm run test:all` everything. See docs/dev/development.md.

/** Whether this run has everything: `npm run test:all`, or `--all` after `test:unit` or `test:e2e`. */
export const ALL = process.env.JUNK_HORIZON_TESTS === "all";

export const BOTH_VERSIONS = [13, 14];

/** The versions of Foundry that most tests run as. */
export const VERSIONS = ALL ? BOTH_VERSIONS : [14];

/** How much of a long search to make, or which of its variants: `inFull(100, { quick: 10 })`. */
export const inFull = (full, { quick }) => (ALL ? full : quick);

/** The `players` of a long test in which only the GM acts. An error in their clients fails it too. */
export const ONLOOKERS = inFull(["alice", "bob"], { quick: [] });

/** For a long test that reads each language once. The quick tier gets Russian, since most tests read English. */
export const languageOf = (version) => (version === 14 ? "ru" : "en");

/** Makes an `inBothVersions`, with its `always` and `onlyInAll`, from `define({ versions, skip }, ...)`. */
export function inTiers(define) {
  return Object.assign(define.bind(null, { versions: VERSIONS }), {
    always: define.bind(null, { versions: BOTH_VERSIONS }),
    onlyInAll: define.bind(null, { versions: VERSIONS, skip: !ALL }),
  });
}
