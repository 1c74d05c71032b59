import { t } from "../../../foundry/i18n";
import { SIDES } from "../../../rules/junk/state";
import { type Filter, numberOptions } from "../../browser/filters";
import { sideOf, thresholdOf } from "./facts";

export const FILTERS: Filter[] = [
  {
    name: "side",
    isPerPage: false,
    options: ({ page, chosen }) =>
      chosen || page.some(sideOf) ? SIDES.map((value) => ({ value, label: t(`Side.${value}`) })) : [],
    keeps: (listing, chosen) => ["", chosen].includes(sideOf(listing)),
  },
  {
    name: "threshold",
    isPerPage: true,
    options: ({ page }) => numberOptions(page.map(thresholdOf), "Browser.atMost"),
    keeps: (listing, chosen) => (thresholdOf(listing) ?? Infinity) <= Number(chosen),
  },
];
