import type { HorizonWorld, Tier } from "./state";

export const LIFESTYLES = ["spartan", "moderate", "luxurious"] as const;
export const PERIODS = ["day", "week", "segment"] as const;

// The source's prices are lost, so these are ours: a day's price, times the tier's factor, times the period's.
const A_DAY = { spartan: 5, moderate: 20, luxurious: 100 };
const BY_TIER = { primitive: 1, ordinary: 2, advanced: 5 };
const BY_PERIOD = { day: 1, week: 6, segment: 25 };

type Row = [level: (typeof LIFESTYLES)[number], tier: Tier, period: (typeof PERIODS)[number]];

export const priceKey = (...row: Row): string => row.join("-");

export const usualPrice = (...[level, tier, period]: Row): number => A_DAY[level] * BY_TIER[tier] * BY_PERIOD[period];

export const lifestylePrice = (prices: HorizonWorld["lifestyle"], ...row: Row): number =>
  prices[priceKey(...row)] ?? usualPrice(...row);
