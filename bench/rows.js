// A row of the results is { what, goal, measured, met }. One with no goal is there for context.

export const shown = (value, unit) => `${Number(value.toPrecision(value < 10 ? 2 : 3))}${unit}`;

export const context = (what, value, unit) => ({ what, measured: shown(value, unit) });

export const atMost = (what, value, goal, unit) => ({
  ...context(what, value, unit),
  goal: goal + unit,
  met: value <= goal,
});
