/** Why the practice table's server closed a tab's WebSocket. */
export const CLOSE_CODES = { reset: 4000, deleted: 4001, refused: 4002 };
