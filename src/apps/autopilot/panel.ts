import { inform, warn } from "../../foundry/i18n";
import { onTableSettingChange } from "../../foundry/settings";
import { templatePath } from "../../foundry/system";
import { passFallen, playTurn, type Proposal, proposeTurn } from "../../play/autopilot/turn";
import { actorAt } from "../../play/snapshot/actors";
import { Refused } from "../../rules/core/ruleset";
import type { Ref } from "../../rules/core/state";
import { TACTICS } from "../../rules/core/tactics";
import { onDocumentChange } from "../aiming/table-changes";
import { onViewChange } from "../canvas/view";
import { besideSidebar } from "../dialog/place";
import { reportingInput } from "../text/format";
import { BaseApplication, type Context, isRepeatClick, type RenderOptions } from "../windows/base";
import { closestTo } from "../windows/dom";
import { steady } from "../windows/steady";
import { clearPlan, drawPlan } from "./drawing";
import { endsTurn, noWishes, planView, stillAsked, type Wishes } from "./view";

/** The footer is drawn once, so that Accept keeps the focus from turn to turn. */
const CHANGING = ["header", "lines", "notes"];
/** The labels are placed again once the map has been still for this long. */
const SETTLE_MS = 100;

/** Gives the refusal instead of throwing it. */
async function orRefusal<T>(task: Promise<T>): Promise<T | Refused> {
  try {
    return await task;
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

const propose = ({ tactics, chosen, darkness, oneByOne }: Wishes): Promise<Proposal | Refused> =>
  orRefusal(proposeTurn({ chosen: { ...chosen }, darkness, oneByOne, ...(tactics && { tactics }) }));

const isForNpcs = ({ acting }: Proposal): boolean => !acting.some((ref) => actorAt(ref)?.hasPlayerOwner);

/** Shows the autopilot's plan for the current turn, for the GM to accept, change or drop. */
export class PlanPanel extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["junk-horizon", "jh-plan"],
    window: { title: "JH.Plan.title", icon: "fa-solid fa-route" },
    actions: {
      async drop(this: PlanPanel): Promise<void> {
        await this.close();
      },
    },
    form: {
      async handler(this: PlanPanel): Promise<void> {
        await this.#accept();
      },
      closeOnSubmit: false,
    },
  };

  static override PARTS = {
    header: { template: templatePath("autopilot/header") },
    lines: { template: templatePath("autopilot/lines"), scrollable: [""] },
    notes: { template: templatePath("autopilot/notes") },
    footer: { template: templatePath("autopilot/footer") },
  };

  static #current: PlanPanel | undefined;
  static #opening: Promise<void> | undefined;
  static #isWatching = false;

  /** Plans the current turn, or says why it can't. If a plan is open already, that one gets the focus. */
  static async open(): Promise<void> {
    PlanPanel.#opening ??= PlanPanel.#open().finally(() => (PlanPanel.#opening = undefined));
    await PlanPanel.#opening;
  }

  static async #open(): Promise<void> {
    if (PlanPanel.#current?.rendered) {
      PlanPanel.#current.#focusAccept();
      return;
    }
    await orRefusal(passFallen());
    const proposal = await propose(noWishes());
    if (proposal instanceof Refused) {
      warn(proposal.reason);
      return;
    }
    if (!PlanPanel.#isWatching) PlanPanel.#watchTable();
    await (PlanPanel.#current = new PlanPanel(proposal)).render({ force: true });
  }

  static #watchTable(): void {
    PlanPanel.#isWatching = true;
    const whileOpen = (react: (panel: PlanPanel) => void) => (): void => {
      if (PlanPanel.#current?.rendered) react(PlanPanel.#current);
    };
    const replan = whileOpen((panel) => panel.#replan());
    const redraw = whileOpen((panel) => panel.#draw());
    const renewNotes = whileOpen((panel) => void panel.render({ parts: ["notes"] }));
    const follow = whileOpen((panel) => panel.#followView());
    onDocumentChange(replan);
    onTableSettingChange(replan);
    Hooks.on("userConnected", replan);
    onViewChange(redraw);
    let timer: ReturnType<typeof setTimeout> | undefined;
    Hooks.on("canvasPan", () => {
      clearTimeout(timer);
      timer = setTimeout(redraw, SETTLE_MS);
    });
    Hooks.on("canvasReady", follow);
    for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
      Hooks.on(hook, renewNotes);
  }

  #proposal: Proposal;
  #wishes = noWishes();
  #pointed: Ref = "";
  #planning: Promise<void> = Promise.resolve();
  #plans = 0;
  #isPlaying = false;
  /** Whether the table has changed since the last plan was begun. */
  #isStale = false;
  /** The cards of the turns that were accepted in this panel. */
  readonly #played: ChatMessage[] = [];

  constructor(proposal: Proposal) {
    super({ position: besideSidebar() });
    this.#proposal = proposal;
  }

  get #isOpen(): boolean {
    return PlanPanel.#current === this;
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve(planView(this.#proposal, this.#wishes, this.#played));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const lineAt = (event: Event): Ref => closestTo(event, "[data-by]")?.dataset.by ?? "";
    const focusedLine = (): Ref => element.querySelector<HTMLElement>("[data-by]:focus-within")?.dataset.by ?? "";
    for (const type of ["pointerover", "focusin"])
      element.addEventListener(type, (event) => this.#point(lineAt(event)));
    element.addEventListener("pointerleave", () => this.#point(focusedLine()));
    element.addEventListener("focusout", () => this.#point(""));
    element.addEventListener("change", (event) => this.#change(event.target as HTMLInputElement, lineAt(event)));
    element.addEventListener("click", (event) => {
      // By the second click of a double click, the next turn's plan may be here.
      if (isRepeatClick(event) && closestTo(event, "[type=submit]")) event.preventDefault();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry would close every window.
      event.stopPropagation();
      void this.close();
    });
    this.#focusAccept();
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = String(context.faction);
    if (!options.isFirstRender) this.setPosition();
    this.#draw();
  }

  /** The window takes a moment to close, and nothing of the plan may happen meanwhile. */
  override close(options?: object): Promise<this> {
    if (this.#isOpen) {
      PlanPanel.#current = undefined;
      clearPlan();
    }
    return super.close(options);
  }

  #focusAccept(): void {
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus({ preventScroll: true });
  }

  #draw(): void {
    if (this.#isOpen && !this.#isPlaying) drawPlan(this.#proposal, this.#pointed, this.element);
  }

  #point(by: Ref): void {
    if (by === this.#pointed) return;
    this.#pointed = by;
    this.#draw();
  }

  #followView(): void {
    if (canvas.scene === this.#proposal.scene) void this.render({ parts: ["notes"] });
    else void this.close();
  }

  #change({ name, value, checked }: HTMLInputElement, by: Ref): void {
    const wishes = this.#wishes;
    if (name === "end") return void (wishes.end = checked);
    if (name === "darkness") wishes.darkness = checked;
    else if (name === "oneByOne") wishes.oneByOne = checked;
    else if (name === "tactics") wishes.tactics = TACTICS.find((id) => id === value);
    else if (value === "auto") Reflect.deleteProperty(wishes.chosen, by);
    else wishes.chosen[by] = value;
    this.#replan();
  }

  #replan(): void {
    this.#isStale = true;
    // Once a side's NPCs are done, the plan must not turn to its players' characters unasked.
    const isSame = (next: Proposal): boolean =>
      next.stamp === this.#proposal.stamp && (isForNpcs(next) || !isForNpcs(this.#proposal));
    if (!this.#isPlaying) this.#planning = this.#plan(isSame);
  }

  /** Works the plan out afresh, and shows it if it is wanted. If it isn't, or there is none, the panel closes. */
  async #plan(isWanted: (proposal: Proposal) => boolean): Promise<void> {
    const plan = ++this.#plans;
    this.#isStale = false;
    const proposal = await propose(this.#wishes);
    if (plan !== this.#plans || !this.#isOpen) return;
    if (proposal instanceof Refused || !isWanted(proposal)) return void this.close();
    this.#proposal = proposal;
    // A course that the GM chose may have become impossible.
    const kept = proposal.lines.filter(({ by, chosen }) => this.#wishes.chosen[by] === chosen.id);
    this.#wishes.chosen = Object.fromEntries(kept.map(({ by, chosen }) => [by, chosen.id]));
    await this.render({ parts: [...CHANGING] });
  }

  async #accept(): Promise<void> {
    if (this.#isPlaying) return;
    this.#setPlaying(true);
    try {
      // A line may have been changed just now.
      await this.#planning;
      if (this.#isOpen) await this.#play();
    } finally {
      this.#setPlaying(false);
    }
  }

  async #play(): Promise<void> {
    const [{ stamp, acting }, end] = [this.#proposal, endsTurn(this.#proposal, this.#wishes)];
    clearPlan();
    const cards = await reportingInput(orRefusal(playTurn(this.#proposal, { darkness: this.#wishes.darkness, end })));
    if (cards instanceof Refused) warn(cards.reason);
    if (!Array.isArray(cards)) return this.#plan((proposal) => proposal.stamp === stamp);
    this.#played.push(...cards);
    this.#wishes = noWishes(this.#wishes.oneByOne);
    this.#pointed = "";
    if (end) await orRefusal(passFallen());
    const isNew = (next: Proposal): boolean => next.stamp !== stamp || !next.acting.some((ref) => acting.includes(ref));
    await this.#plan((next) => isNew(next) && isForNpcs(next));
    const asked = stillAsked(this.#played);
    if (asked && !this.#isOpen) inform(asked);
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    if (!this.#isOpen) return;
    this.element.setAttribute("aria-busy", String(isPlaying));
    if (this.#isStale) this.#replan();
    this.#draw();
  }
}
