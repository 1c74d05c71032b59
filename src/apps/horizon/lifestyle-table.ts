import { lifestylePrices, saveLifestylePrices } from "../../foundry/horizon/lifestyle";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID, templatePath } from "../../foundry/system";
import { newQueue } from "../../play/writes/queue";
import { MAX_MONEY } from "../../rules/core/limits";
import { lifestylePrice, LIFESTYLES, PERIODS, priceKey, usualPrice } from "../../rules/horizon/lifestyle";
import { TIERS } from "../../rules/horizon/state";
import { BaseApplication, type Context } from "../windows/base";
import { steady } from "../windows/steady";

const CELLS = TIERS.flatMap((tier) =>
  LIFESTYLES.flatMap((level) => PERIODS.map((period) => [level, tier, period] as const)),
);

const inOrder = newQueue();

/** Loaded by the first render, so that the submit handler can read the boxes without waiting. */
let forms: typeof import("../sheets/form") | undefined;

/** The GM's table of what living costs. */
export class LifestyleTable extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    id: "jh-lifestyle",
    tag: "form",
    classes: ["junk-horizon", "jh-lifestyle"],
    window: { title: "JH.Money.table" },
    position: { width: 480 },
    form: {
      submitOnChange: true,
      async handler(_event: Event, form: HTMLFormElement, data: { object: Context }): Promise<void> {
        const { readForm } = forms ?? (await import("../sheets/form"));
        const boxes = form.querySelectorAll("input");
        const typed = readForm(boxes, data.object);
        for (const box of boxes) box.defaultValue = box.value;
        const changed = CELLS.filter((cell) => typed[priceKey(...cell)] !== usualPrice(...cell));
        const prices = changed.map((cell) => [priceKey(...cell), Number(typed[priceKey(...cell)])] as const);
        await inOrder(() => saveLifestylePrices(Object.fromEntries(prices)));
      },
    },
    actions: {
      async reset(this: LifestyleTable): Promise<void> {
        await inOrder(() => saveLifestylePrices({}));
        await this.render();
      },
    },
  };

  static override PARTS = { table: { template: templatePath("ship/lifestyle") } };

  protected override async _prepareContext(): Promise<Context> {
    forms ??= await import("../sheets/form");
    const prices = lifestylePrices();
    const rowsOf = (tier: (typeof TIERS)[number]) =>
      LIFESTYLES.map((level) => ({
        label: t(`Money.Lifestyle.${level}`),
        cells: PERIODS.map((period) => ({
          name: priceKey(level, tier, period),
          value: lifestylePrice(prices, level, tier, period),
          label: [t(`Money.Lifestyle.${level}`), t(`Tier.${tier}`), t(`Money.Period.${period}`)].join(", "),
        })),
      }));
    return {
      most: MAX_MONEY,
      periods: PERIODS.map((period) => t(`Money.Period.${period}`)),
      tiers: TIERS.map((tier) => ({ label: t(`Tier.${tier}`), rows: rowsOf(tier) })),
    };
  }
}

export function registerLifestyleTable(): void {
  game.settings.registerMenu(SYSTEM_ID, "lifestyleTable", {
    name: "JH.Money.table",
    label: "JH.Money.edit",
    hint: "JH.Money.ours",
    icon: "fa-solid fa-coins",
    type: LifestyleTable as never,
    restricted: true,
  });
}
