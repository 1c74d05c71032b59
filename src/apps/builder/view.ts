import { formatNumber, t, translate } from "../../foundry/i18n";
import type { Build } from "./draft";
import { nameFor } from "./shelf-view";

export const stepsView = ({ steps, isStarted }: Build, current: string) =>
  steps.map((id, index) => ({
    id,
    number: index + 1,
    label: t(`Builder.Step.${id}`),
    current: id === current,
    disabled: index > 0 && !isStarted,
  }));

export function summaryView(build: Build) {
  const { offers, limits, side, problems, notes } = build;
  const line = (offer: Build["offers"][number], count: number) => {
    const name = nameFor(offer.listing, side);
    return {
      name,
      key: offer.key,
      index: offers.indexOf(offer),
      img: offer.listing.img,
      times: count > 1 ? `×${count}` : "",
      remove: t("Builder.remove", { what: name }),
      restore: t("Builder.restore", { what: name }),
    };
  };
  return {
    limits: limits.map(({ id, used, max }) => ({
      id,
      label: t(`Builder.Limit.${id}`),
      text: `${formatNumber(used)} / ${max}`,
      over: used > max,
      filled: max ? Math.min(100, Math.round((100 * used) / max)) : 100,
    })),
    picks: offers.filter(({ count }) => count).map((offer) => line(offer, offer.count)),
    givenUp: offers.filter(({ count, had }) => count < had).map((offer) => line(offer, offer.had - offer.count)),
    problems: problems.map(translate),
    notes: notes.map(translate),
  };
}
