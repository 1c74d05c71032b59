/** The chance of each total, indexed by that total. */
export type Distribution = number[];

/** Adds one die. A running sum of the last `faces` totals keeps this to one pass, however large the die. */
function withDie(chances: Distribution, faces: number): Distribution {
  const next = [0];
  let reaching = 0;
  for (let total = 1; total < chances.length + faces; total++) {
    if (total <= chances.length) reaching += chances[total - 1] ?? 0;
    if (total > faces) reaching -= chances[total - 1 - faces] ?? 0;
    next.push(Math.max(0, reaching) / faces);
  }
  return next;
}

export function sumOfDice(dice: readonly { count: number; faces: number }[]): Distribution {
  let chances: Distribution = [1];
  for (const { count, faces } of dice) {
    for (let die = 0; die < count; die++) chances = withDie(chances, faces);
  }
  return chances;
}

export function betterOfTwo(chances: Distribution): Distribution {
  let below = 0;
  return chances.map((chance) => {
    const result = (below + chance) ** 2 - below ** 2;
    below += chance;
    return result;
  });
}

export const expectation = (chances: Distribution, valueOf: (total: number) => number): number =>
  chances.reduce((mean, chance, total) => mean + chance * valueOf(total), 0);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
