import { isDerived, markerData } from "../data/effects";
import { ACTOR_MODELS } from "../data/models";
import { loadRuleset, rulesetOf } from "../data/rulesets";
import type { Stored } from "../data/upgrade/migration";
import { readEntry } from "../data/upgrade/read";
import { isOwnWrite, OWN_WRITE } from "../foundry/system";
import { initiativeBonus } from "../rules/horizon/person";
import type { Figure } from "../rules/horizon/state";
import type { Piece } from "../rules/junk/state";
import { offeringPlayedTypes, startingData } from "./creation";
import type { ClassItem } from "./item";
import type { Later, Passing } from "./overriding";

type ActorModel = InstanceType<(typeof ACTOR_MODELS)[keyof typeof ACTOR_MODELS]>;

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

  #markers: Promise<unknown> = Promise.resolve();

  /** Null for a subtype that a module has added. */
  get model(): ActorModel | null {
    return Object.hasOwn(ACTOR_MODELS, this.type) ? (this.system as ActorModel) : null;
  }

  get classItem(): ClassItem | undefined {
    return this.items.find((item) => item.isClass) as ClassItem | undefined;
  }

  toPiece(): Piece | Figure | null {
    return this.model?.toPiece() ?? null;
  }

  override getRollData(): Record<string, number> {
    const { model } = this;
    if (model && "mind" in model) return { initiative: initiativeBonus(model.toPiece()) };
    return model && "current" in model ? { ...model.current } : { combat: 0 };
  }

  /** Brings the markers that follow from numbers (critical, dead, flying) into line, one call at a time. */
  syncMarkers(): Promise<unknown> {
    const sync = async (): Promise<void> => {
      const rules = await loadRuleset(rulesetOf(this));
      const piece = this.toPiece();
      const wanted = piece ? rules.derivedStatuses(piece) : [];
      const markers = this.effects.filter(isDerived);
      const stale = markers.filter(({ statuses }) => !wanted.some((status) => statuses.has(status)));
      const missing = wanted.filter((status) => !markers.some(({ statuses }) => statuses.has(status)));
      if (stale.length)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          stale.flatMap(({ id }) => id ?? []),
          { ...OWN_WRITE } as never,
        );
      if (missing.length) await this.createEmbeddedDocuments("ActiveEffect", missing.map(markerData) as never);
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

  /** The bar shows hits left, but what is stored is wounds. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
    ...rest: Later
  ): Promise<this | undefined> {
    const { model } = this;
    if (attribute !== "health" || !model) return super.modifyTokenAttribute(attribute, value, isDelta, isBar, ...rest);
    const [field, lost] =
      "wear" in model ? ["wear", model.wear] : "damage" in model ? ["damage", model.damage] : ["wounds", model.wounds];
    return this.update({ system: { [field]: Math.max(0, (isDelta ? lost : model.health.max) - value) } });
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const start = startingData(this.type, args[0]);
    if (start) this.updateSource(start);
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, options, userId] = args;
    if (userId === game.user.id && !isOwnWrite(options) && "system" in changed) void this.syncMarkers();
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
