import { t } from "../../foundry/i18n";

/** A tier as a tag. It has its own phrase, since in Russian a bare adjective would have to agree with the item. */
export const tierTag = (tier: string): string => t("Workshop.tierTag", { tier: t(`Tier.${tier}`) });
