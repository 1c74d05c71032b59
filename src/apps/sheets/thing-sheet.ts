import { t } from "../../foundry/i18n";
import { isRecord, templatePath } from "../../foundry/system";
import { type CoverProp, isWeapon, type Battle, type Piece, pilotOf, type Vehicle } from "../../rules/junk/state";
import { variablesOf } from "../../rules/junk/stats";
import type { Context, RenderOptions } from "../base";
import { PieceSheet, SHARED_PARTS } from "./actor-sheet";
import { descriptionView } from "./description";
import { type Controls, controlsFor } from "./form";
import { deed, effectRow, weaponRow, woundsBar } from "./rows";

function vehicleView(world: Battle, vehicle: Vehicle, controls: Controls) {
  const pilot = pilotOf(world, vehicle);
  const values = pilot ? variablesOf(world, pilot) : { C: 0, E: vehicle.endurance, P: 0, X: 0, K: 0 };
  return {
    summary: pilot ? t("Sheet.pilot", { name: pilot.name }) : t("Sheet.noPilot"),
    bar: { ...woundsBar(vehicle), control: controls.whole("system.wounds", "damage") },
    hasWeapons: true,
    weapons: vehicle.items.filter(isWeapon).map((weapon) => weaponRow(weapon, pilot, values)),
    details: [
      controls.whole("system.endurance", "armor", 0, 99),
      controls.whole("system.hits", "hits", 1),
      controls.whole("system.altitude", "altitude", 0, 99),
      controls.checkbox("system.flies", "flies"),
      controls.checkbox("system.jammed", "jammed"),
    ],
  };
}

function coverView(cover: CoverProp, controls: Controls) {
  const shares = Array.from({ length: 10 }, (_, index) => ({
    value: String(10 * (index + 1)),
    label: `${10 * (index + 1)}%`,
  }));
  return {
    summary: t("Sheet.coverSummary", { n: cover.state.rating }),
    bar: { ...woundsBar(cover), control: controls.whole("system.wear", "wear") },
    details: [
      controls.whole("system.rating", "rating", 1, 999),
      controls.select("system.share", "share", [{ value: "", label: t("Effect.byStance") }, ...shares]),
      controls.checkbox("system.plant", "plant"),
      controls.checkbox("system.rampart", "rampart"),
    ],
  };
}

/** For vehicles and cover. */
export class ThingSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = { classes: ["jh-thing"], position: { width: 500, height: 560 } };

  static override PARTS = {
    thing: { template: templatePath("actor/thing"), templates: SHARED_PARTS, scrollable: [""] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const { world, piece } = (await this.situation()) as { world: Battle; piece: Piece | null };
    const controls = controlsFor(actor._source);
    return {
      ...(await super._prepareContext(options)),
      ...(piece?.type === "vehicle" ? vehicleView(world, piece, controls) : {}),
      ...(piece?.type === "cover" ? coverView(piece, controls) : {}),
      name: actor._source.name,
      img: actor.img,
      open: !actor.limited,
      effects: piece?.effects.map((effect) => effectRow(world, piece, effect)),
      rulings: [{ ...deed("damage", { target: actor.uuid }), name: t("Action.damage.name") }],
      description: await descriptionView(actor),
    };
  }

  protected override _processFormData(event: Event | null, form: HTMLFormElement, data: { object: Context }): Context {
    const values = super._processFormData(event, form, data);
    const { system } = values;
    if (isRecord(system) && "share" in system) system.share = system.share ? Number(system.share) : null;
    return values;
  }
}
