import { isDerived, markerData } from "../data/shared/effects";
import { type ActorModel, isOurSubtype } from "../data/shared/models";
import { rollDataOf } from "../data/shared/roll-data";
import { loadRuleset, rulesetOf } from "../rulesets/registry";
import type { Stored } from "../data/upgrade/migration";
import { readEntry } from "../data/upgrade/read";
import { OWN_WRITE } from "../foundry/system";
import type { HorizonEntity } from "../rules/horizon/state";
import type { JunkEntity } from "../rules/junk/state";
import { offeringPlayedTypes, startingData } from "./creation";
import type { ClassItem } from "./item";
import type { Later, Passing } from "./overriding";

/** The field behind a token bar. Junk's wounds go on past the bar's end; in Horizon nothing is lost below 0. */
function barOf(model: ActorModel, attribute: string) {
  if (attribute === "mind" && "mind" in model)
    return { field: "stress", lost: model.stress, full: model.mind.max, most: model.mind.max };
  if (attribute !== "health") return null;
  const full = model.health.max;
  if ("damage" in model) return { field: "damage", lost: model.damage, full, most: full };
  const [field, lost] = "wear" in model ? ["wear", model.wear] : ["wounds", model.wounds];
  return { field, lost, full, most: Infinity };
}

export class JunkHorizonActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Set at start-up, so that the token HUD goes through the rules. It returns false for a status it leaves to core. */
  static onToggleStatus: (actor: Actor.Implementation, status: string, on: boolean) => Promise<boolean>;

  static override createDialog = function (this: typeof Actor, ...args: unknown[]) {
    return (Actor.createDialog as Passing).apply(this, offeringPlayedTypes("Actor", args));
  } as typeof Actor.createDialog;

  static override migrateData(source: Stored, ...rest: Later): Stored {
    readEntry("Actor", source);
    return super.migrateData(source, ...rest);
  }

  #markers = Promise.resolve(false);

  /** Null for a subtype that a module has added. */
  get model(): ActorModel | null {
    return isOurSubtype("Actor", this.type) ? (this.system as ActorModel) : null;
  }

  get classItem(): ClassItem | undefined {
    return this.items.find((item) => item.isClass) as ClassItem | undefined;
  }

  toEntity(): JunkEntity | HorizonEntity | null {
    return this.model?.toEntity() ?? null;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this);
  }

  /** Brings the markers that follow from numbers (critical, dead, flying) into line, one call at a time. True if any moved. */
  syncMarkers(): Promise<boolean> {
    const sync = async (): Promise<boolean> => {
      const rules = await loadRuleset(rulesetOf(this));
      const entity = this.toEntity();
      const wanted = entity ? rules.derivedStatuses(entity) : [];
      const markers = this.effects.filter(isDerived);
      const stale = markers.filter(({ statuses }) => !wanted.some((status) => statuses.has(status)));
      const missing = wanted.filter((status) => !markers.some(({ statuses }) => statuses.has(status)));
      if (stale.length)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          stale.flatMap(({ id }) => id ?? []),
          { ...OWN_WRITE } as never,
        );
      if (missing.length)
        await this.createEmbeddedDocuments("ActiveEffect", missing.map(markerData) as never, { ...OWN_WRITE } as never);
      return stale.length + missing.length > 0;
    };
    return (this.#markers = this.#markers.then(sync, sync));
  }

  override async toggleStatusEffect(
    status: string,
    options: { active?: boolean; overlay?: boolean } = {},
    ...rest: Later
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const had = this.statuses.has(status);
    const on = options.active ?? !had;
    if (on === had) return on || undefined;
    if (!this.model || !(await JunkHorizonActor.onToggleStatus(this, status, on)))
      return super.toggleStatusEffect(status, options, ...rest);
    return this.effects.find(({ statuses }) => statuses.has(status)) ?? (on ? undefined : false);
  }

  /** A bar shows what is left, but what is stored is what was lost. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
    ...rest: Later
  ): Promise<this | undefined> {
    const { model } = this;
    const bar = model && barOf(model, attribute);
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar, ...rest);
    const lost = (isDelta ? Math.min(bar.lost, bar.most) : bar.full) - value;
    return this.update({ system: { [bar.field]: Math.min(bar.most, Math.max(0, lost)) } });
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const start = startingData(this.type, args[0]);
    if (start) this.updateSource(start);
    return undefined;
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof JunkHorizonActor<Actor.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: JunkHorizonActor<SubType>;
  }
}
