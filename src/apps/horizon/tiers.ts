import { t } from "../../foundry/i18n";

/** In Russian the bare adjective would have to agree with the thing that it tags. */
export const tierTag = (tier: string): string => t("Workshop.tierTag", { tier: t(`Tier.${tier}`) });
