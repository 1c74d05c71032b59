import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { InputError, t, translate } from "../../foundry/i18n";
import { isPlayed, mayOverride } from "../../foundry/settings";
import { templatePath } from "../../foundry/system";
import { finishJobOf } from "../../play/inventory/jobs";
import { inTurn, newQueue } from "../../play/writes/queue";
import { say, type Text } from "../../rules/core/text";
import { BaseApplication, type Context, isRepeatClick, type RenderOptions, showSheet } from "../windows/base";
import { keepKeysInPanes } from "../keyboard/panes";
import { Library } from "../browser/library";
import { batched, watchEntries } from "../browser/watching";
import { steady } from "../windows/steady";
import { blankDraft, type Draft, isBlank, type Step } from "./draft";
import { create, finish } from "./finishing";
import { rangeOf, weighHorizon, whyNotHigher, withArchetype } from "../horizon/builder/build";
import { weighJunk } from "../junk/builder/build";
import { whyNotOneMore } from "./offers";
import { hasShelves, shelvesView } from "./shelf-view";
import { type AnyBuild, pageView, stepsView, summaryView } from "./view";

export interface BuildOptions {
  /** For a new character. By default, the first that the table plays. */
  ruleset?: string;
  /** The UUID of a class to start with. */
  role?: string;
}

type Subject = Actor.Implementation | null;
type Data = DOMStringMap;

const BUILT: Record<string, [string, ...string[]]> = { junk: ["character"], horizon: ["explorer", "npc"] };
const MOST_OF_ONE = 99;

const newLibrary = (): Library =>
  new Library(["Item"], ["description", "steps", "powers", "psy", "stats", "faction", "hates"]);
const part = (name: string, partials: string[] = []) => ({
  template: templatePath(`builder/${name}`),
  templates: partials.map((partial) => templatePath(`builder/${partial}`)),
});

/** Builds a character, or refits one. Nothing is written until Finish, and a window closed without Cancel keeps its draft. */
export class CharacterBuilder extends steady(BaseApplication) {
  /** An action that changes the draft, and is then drawn. A stepper counts both clicks of a double click. */
  static #edit(change: (builder: CharacterBuilder, data: Data, build: AnyBuild) => void, repeats = false) {
    return async function (this: CharacterBuilder, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
      if (this.#finishing || (!repeats && isRepeatClick(event))) return;
      this.#notice = "";
      await this.#inOrder(async () => change(this, dataset, await this.#weigh()));
      await this.render();
    };
  }

  static override DEFAULT_OPTIONS = {
    id: "jh-builder-{id}",
    tag: "form",
    classes: ["junk-horizon", "jh-builder"],
    position: { width: 1020, height: 760 },
    window: { title: "JH.Builder.title", icon: "fa-solid fa-hammer", resizable: true },
    actions: {
      step: this.#edit((builder, { step }) => builder.#turnTo(step as Step)),
      ruleset: this.#edit((builder, { value }) => builder.#switchTo(value as string)),
      role: this.#edit((builder, { value = "" }) => (builder.#draft.role = value)),
      choice: this.#edit((builder, { value = "" }) => (builder.#draft.choice = value)),
      archetype: this.#edit((builder, { value = "" }, build) => {
        builder.#draft = withArchetype(builder.#draft, build, value);
        if (!value) builder.#turnTo("points");
      }),
      pick: this.#edit((builder, { key, by }, build) => builder.#count(build, key, by)),
      count: this.#edit((builder, { key, by }, build) => builder.#count(build, key, by), true),
      rate: this.#edit((builder, { id = "", by }, build) => builder.#rate(build, id, Number(by)), true),
      startOver: this.#edit((builder) => {
        builder.#draft = blankDraft();
        builder.#turnTo(undefined);
      }),
      async cancel(this: CharacterBuilder): Promise<void> {
        if (!this.#finishing) await this.#dismiss();
      },
      async finish(this: CharacterBuilder): Promise<void> {
        if (this.#finishing) return;
        this.#finishing = true;
        try {
          await this.#finish();
        } catch (error) {
          const cause = error instanceof Error ? error.message : String(error);
          this.#notice = error instanceof InputError ? error.text : say("Builder.failed", { cause });
          void this.render({ parts: ["footer"] });
          if (!(error instanceof InputError)) throw error;
        } finally {
          this.#finishing = false;
        }
      },
    },
  };

  static override PARTS = {
    banner: part("banner"),
    steps: part("steps"),
    page: { ...part("page", ["entry", "points"]), scrollable: [""] },
    summary: { ...part("summary"), scrollable: [""] },
    footer: part("footer"),
  };

  /** By the actor's UUID; a new character's is under the empty one. */
  static readonly #kept = new Map<string, CharacterBuilder>();

  static async open(actor: Subject, { ruleset, role }: BuildOptions): Promise<void> {
    if (ruleset && !rulesetIds().includes(ruleset)) throw new InputError(say("Refusal.unknown", { id: ruleset }));
    if (actor && !BUILT[rulesetOf(actor)]?.includes(actor.type))
      throw new InputError(say("Builder.notACharacter", { name: actor.name }));
    if (actor ? !actor.isOwner : !game.user.can("ACTOR_CREATE"))
      throw new InputError(actor ? say("Builder.notYours", { name: actor.name }) : say("Builder.mayNotCreate"));
    const key = actor?.uuid ?? "";
    const builder = CharacterBuilder.#kept.get(key) ?? new CharacterBuilder();
    CharacterBuilder.#kept.set(key, builder);
    builder.#actor = actor;
    const usual = [builder.#ruleset, ...rulesetIds()].find(isPlayed) ?? "junk";
    builder.#switchTo(builder.#actor ? rulesetOf(builder.#actor) : (ruleset ?? usual));
    if (!builder.rendered) builder.#notice = isBlank(builder.#draft) ? "" : say("Builder.restored");
    if (role) {
      builder.#draft.role = role;
      builder.#turnTo("class");
    }
    await builder.render({ force: true });
    builder.element
      .querySelector<HTMLElement>(actor ? ".jh-build-page" : "[name=name]")
      ?.focus({ preventScroll: true });
  }

  /** Each click is weighed after the one before, however long that had to wait for the server. */
  readonly #inOrder = newQueue();
  #actor: Subject = null;
  #ruleset: string = "junk";
  #draft: Draft = blankDraft();
  /** A new character's draft for the ruleset that isn't showing. */
  #otherDraft: Draft = blankDraft();
  #step: Step | undefined;
  #text = "";
  #notice: Text = "";
  #finishing = false;
  #turned = false;
  #hadFocus = false;
  #library = newLibrary();
  #stopWatching: (() => void) | undefined;

  get #overrides(): boolean {
    return this.#draft.override && mayOverride();
  }

  /** On one of its controls, and not on the bare window. */
  get #hasFocus(): boolean {
    const focused = this.element.ownerDocument.activeElement;
    return focused !== this.element && this.element.contains(focused);
  }

  async #weigh(): Promise<AnyBuild> {
    const listings = await this.#library.listings();
    return (this.#ruleset === "junk" ? weighJunk : weighHorizon)(this.#actor, this.#draft, listings);
  }

  #nameOf({ title }: AnyBuild): string {
    return this.#actor?.name ?? (title || t("Builder.unnamed"));
  }

  protected override async _prepareContext({ parts = [] }: RenderOptions): Promise<Context> {
    const [listings, build] = [await this.#library.listings(), await this.#weigh()];
    const [actor, draft] = [this.#actor, { ...this.#draft, override: this.#overrides }];
    const { steps, isRefit, isStarted, problems, faction } = build;
    const step = (this.#step = this.#step && isStarted && steps.includes(this.#step) ? this.#step : build.opensAt);
    const next = isStarted ? steps[steps.indexOf(step) + 1] : undefined;
    const rulesets = actor ? [] : rulesetIds().filter(isPlayed);
    const players = actor || !game.user.isGM ? [] : game.users.filter(({ isGM }) => !isGM);
    this.#hadFocus = this.rendered && this.#hasFocus;
    return {
      faction,
      draft,
      next,
      uid: this.id,
      text: this.#text,
      notice: translate(this.#notice),
      img: isRefit ? actor?.img : build.img,
      usualName: this.#nameOf(build),
      subtitle: [t(isRefit ? "Builder.refit" : "Builder.building"), build.title].filter(Boolean).join(" · "),
      rulesets:
        rulesets.length > 1 &&
        rulesets.map((id) => ({ id, label: t(`Browser.Ruleset.${id}`), current: id === this.#ruleset })),
      players: players.map(({ id, name }) => ({ id, name, selected: id === draft.owner })),
      steps: stepsView(build, step),
      searchable: hasShelves(step),
      nextLabel: next && t("Builder.next", { step: t(`Builder.Step.${next}`) }),
      finishLabel: t(isRefit ? "Builder.finishRefit" : "Builder.finish"),
      isStuck: !isStarted || (problems.length > 0 && !draft.override),
      mayOverride: mayOverride(),
      isPlayer: !game.user.isGM,
      summary: summaryView(build, actor),
      ...(parts.includes("page") && {
        ...pageView(build, step, draft, listings),
        shelves: shelvesView(build, step, this.#text, draft.override),
      }),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = batched(() => void this.render({ parts: ["page", "summary", "footer"] }));
    this.#stopWatching = watchEntries(({ uuid, pack, parent, documentName }, isDeleted) => {
      const isShelved = !parent && documentName === "Item";
      if (isShelved) this.#library.forget(pack);
      if (isDeleted && uuid === this.#actor?.uuid) void this.#dismiss();
      else if (isShelved || [uuid, parent?.uuid].includes(this.#actor?.uuid ?? "")) redraw();
    });
    keepKeysInPanes(this.element);
    this.element.addEventListener("input", ({ target }) => this.#type(target as HTMLInputElement));
    this.element.addEventListener("change", ({ target }) => this.#choose(target as HTMLInputElement));
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    const page = element.querySelector<HTMLElement>(".jh-build-page");
    element.dataset.faction = String(context.faction);
    if (page && this.#turned) page.scrollTop = 0;
    this.#turned = false;
    // The button that had the focus may be gone, as Next is on the last step.
    if (this.#hadFocus && !this.#hasFocus) page?.focus({ preventScroll: true });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#library = newLibrary();
    if (isBlank(this.#draft)) this.#turnTo(undefined);
  }

  #turnTo(step: Step | undefined): void {
    [this.#step, this.#text, this.#turned] = [step, "", true];
  }

  #switchTo(ruleset: string): void {
    if (ruleset === this.#ruleset) return;
    const { name, owner } = this.#draft;
    [this.#ruleset, this.#draft, this.#otherDraft] = [ruleset, { ...this.#otherDraft, name, owner }, this.#draft];
    this.#turnTo(undefined);
  }

  #type({ name, value }: HTMLInputElement): void {
    if (name === "name") this.#draft.name = value;
    if (name !== "text") return;
    [this.#text, this.#turned] = [value, true];
    void this.render({ parts: ["page"] });
  }

  #choose({ name, value, checked }: HTMLInputElement): void {
    if (name === "owner") this.#draft.owner = value;
    if (name !== "override") return;
    [this.#draft.override, this.#notice] = [checked, ""];
    void this.render();
  }

  /** With no step, it takes one or gives up all. */
  #count(build: AnyBuild, key: string | undefined, by: string | undefined): void {
    const offer = build.offers.find((each) => each.key === key);
    if (!offer) return;
    const wanted = by === "had" ? offer.had : by ? offer.count + Number(by) : Number(!offer.count);
    const reason = wanted > offer.count && by !== "had" && !this.#overrides && whyNotOneMore(build, offer);
    if (reason) this.#notice = say("Builder.barred", { item: offer.listing.name, reason });
    else this.#draft.counts[offer.key] = Math.max(0, Math.min(Math.max(MOST_OF_ONE, offer.had), wanted));
    if (this.#draft.counts[offer.key] === offer.had) Reflect.deleteProperty(this.#draft.counts, offer.key);
  }

  #rate(build: AnyBuild, id: string, by: number): void {
    if (!("ratings" in build)) return;
    const [[least, most], wanted] = [rangeOf(build, id), (build.ratings[id] ?? 0) + by];
    const reason = by > 0 && !this.#overrides && whyNotHigher(build, id);
    if (wanted < least || wanted > most) this.#notice = say("Builder.outOfRange", { least, most });
    else if (reason) this.#notice = reason;
    else this.#draft.ratings[id] = wanted;
  }

  async #finish(): Promise<void> {
    // A draft holds totals, so what an earlier try left half made must be whole before it is weighed.
    await inTurn(() => finishJobOf(game.user));
    const [build, draft] = [await this.#inOrder(() => this.#weigh()), this.#draft];
    const [obstacle] = build.isStarted ? (this.#overrides ? [] : build.problems) : [say("Builder.noClass")];
    if (obstacle) {
      this.#notice = obstacle;
      await this.render({ parts: ["summary", "footer"] });
      return;
    }
    if (this.#actor && !this.#actor.isOwner) throw new InputError(say("Builder.notYours", { name: this.#actor.name }));
    const blank = { type: BUILT[this.#ruleset]?.[0] ?? "", name: draft.name.trim() || this.#nameOf(build) };
    if (this.#actor) await finish(this.#actor, build, draft);
    const actor = this.#actor ?? (await create(blank, build, draft));
    if (!actor) throw new InputError(say("Fault.notBegun", { cause: say("Fault.cause.stopped") }));
    await this.#dismiss();
    showSheet(actor);
  }

  /** Closes for good. */
  async #dismiss(): Promise<void> {
    for (const [key, builder] of CharacterBuilder.#kept) if (builder === this) CharacterBuilder.#kept.delete(key);
    await this.close();
  }
}
