/** The chance of each total, indexed by that total. */
export type Distribution = number[];

export function sumOfDice(dice: readonly { count: number; faces: number }[]): Distribution {
  let chances: Distribution = [1];
  for (const { count, faces } of dice) {
    for (let die = 0; die < count; die++) {
      const next = new Array<number>(chances.length + faces).fill(0);
      chances.forEach((chance, total) => {
        for (let face = 1; face <= faces; face++) next[total + face] = (next[total + face] ?? 0) + chance / faces;
      });
      chances = next;
    }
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
