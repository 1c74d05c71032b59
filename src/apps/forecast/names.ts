import type { Contender } from "../../autopilot/forecast/lineup";
import { nameOfSide } from "../../engine/turns/side-order";
import { t, translate } from "../../foundry/i18n";

export const labelOfSide = (side: string): string => translate(nameOfSide(side));

export const nameOfContender = ({ name, kind, extra }: Contender): string =>
  kind && extra ? t("Forecast.extra", { name: kind.name, n: extra }) : name;
