import { warn } from "../../foundry/i18n";
import { showsActionBar } from "../../foundry/settings";
import { templatePath } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { drawCard } from "../cards/draw";
import { keepArrowsInToolbars, setTabStops } from "../keyboard/toolbars";
import { typingSaved } from "../sheets/saving";
import { accentOf } from "../text/format";
import { endTurn } from "../tracker/end-turn";
import { type Waiting, waitingCards } from "../tracker/waiting";
import { BaseApplication, type Context, isRepeatClick, type RenderOptions } from "../windows/base";
import { putOff } from "../windows/redraw";
import { steady } from "../windows/steady";
import { aimView } from "./aim-view";
import { applyAll, applyCard } from "./applying";
import { Armed, launchEntry } from "./armed";
import type { BarKey } from "./keys";
import { entriesOf, type Situation, situationOf } from "./situation";
import { currentSubject } from "./subject";
import { actingOnBar, foldView, subjectView } from "./subject-view";
import { waitingView } from "./waiting-view";

/** Changes that come within this time of the first make one render. */
const GATHER_MS = 20;

/** If the subject can't be read, the waiting cards are still shown. */
function logged(error: unknown): undefined {
  console.error(error);
  return undefined;
}

const part = (name: string) => ({
  template: templatePath(`action-bar/${name}`),
  templates: ["action-bar/entry", "action-bar/waiting-row", "parts/pips"].map(templatePath),
});

/** The subject's actions, and the cards that wait for this user. It stands above Foundry's hotbar. */
export class ActionBar extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    id: "jh-action-bar",
    tag: "div",
    classes: ["junk-horizon", "jh-action-bar"],
    window: { frame: false, positioned: false },
    actions: {
      async use(this: ActionBar, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (!isRepeatClick(event)) await this.#use(dataset.entry ?? "", event.shiftKey);
      },
      async switch(this: ActionBar, _event: MouseEvent, button: HTMLElement): Promise<void> {
        const { field = "", value = "", refusal = "" } = button.dataset;
        if (button.getAttribute("aria-disabled") === "true") warn(refusal);
        else await this.#armed?.press(field, value);
      },
      async options(this: ActionBar): Promise<void> {
        await this.#armed?.moveToDialog();
      },
      async unfold(this: ActionBar, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        await this.#unfold(dataset.fold ?? "");
      },
      async apply(this: ActionBar, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        const waiting = this.#waiting.find(({ id }) => id === dataset.id);
        if (waiting && !isRepeatClick(event)) await this.#applying(() => applyCard(waiting));
      },
      async applyAll(this: ActionBar): Promise<void> {
        await this.#applying(applyAll);
      },
      async endTurn(this: ActionBar, event: MouseEvent): Promise<void> {
        if (!isRepeatClick(event)) await this.#endTurn();
      },
    },
  };

  static override PARTS = {
    fold: { ...part("fold"), scrollable: [""] },
    waiting: part("waiting"),
    aim: part("aim"),
    subject: part("subject"),
  };

  #situation: Situation | undefined;
  #waiting: Waiting[] = [];
  #armed: Armed | undefined;
  /** What is open above the bar: `more`, `list`, or the id of a waiting card's message. */
  #fold = "";
  #isApplying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isDrawDue = false;
  #reading: Promise<void> = Promise.resolve();
  /** Each part's view, as it was last drawn. */
  #views: Context = {};

  refreshSoon(): void {
    const whenStepEnds = (): void => void this.#refresh();
    this.#timer ??= setTimeout(() => {
      if (!putOff(this, whenStepEnds)) whenStepEnds();
    }, GATHER_MS);
  }

  /** For a change in what the user can see, which matters only to the switches' figures. */
  refreshIfAiming(): void {
    if (this.#armed?.isOnMap) this.refreshSoon();
  }

  /** Reads the table again, one reading at a time. */
  #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#reading = this.#reading.then(() => this.#read()).catch(console.error));
  }

  /** Resolves once the bar has taken in every change so far. */
  #current(): Promise<void> {
    return this.#timer === undefined ? this.#reading : this.#refresh();
  }

  async #read(): Promise<void> {
    const subject = showsActionBar() ? currentSubject() : undefined;
    const before = this.#situation?.subject.actor;
    this.#situation = await (subject && situationOf(subject).catch(logged));
    this.#waiting = showsActionBar() ? waitingCards() : [];
    if (this.#fold === "more" && before !== subject?.actor) this.#fold = "";
    await this.#armed?.follow(this.#situation);
    await this.#draw();
  }

  #currentViews(): Context {
    const [situation, armed] = [this.#situation, this.#armed?.isOnMap ? this.#armed : undefined];
    const [id, isMoreOpen] = [armed?.shot.entry.id ?? "", this.#fold === "more"];
    const { beside, list } = waitingView(this.#waiting, this.#fold === "list", this.#fold);
    const card = this.#waiting.find((each) => each.id === this.#fold);
    const groups = isMoreOpen && situation && foldView(situation, id);
    if (!card && !list && !groups) this.#fold = "";
    return {
      fold: { groups, list, card: card && { id: card.id, seen: JSON.stringify(card) }, isOpen: !!this.#fold },
      waiting: beside,
      aim: !!armed && aimView(armed.shot, armed.target),
      subject: !!situation && subjectView(situation, id, isMoreOpen),
    };
  }

  /** Renders the parts whose views have changed, and does nothing if none has. */
  async #draw(): Promise<void> {
    const [before, views] = [this.#views, this.#currentViews()];
    const isEmpty = !views.subject && !views.waiting;
    this.#views = isEmpty ? {} : views;
    const parts = Object.keys(views).filter((id) => JSON.stringify(views[id]) !== JSON.stringify(before[id]));
    if (isEmpty && "fold" in before) await this.close({ animate: false });
    else if (!isEmpty && parts.length) await this.render({ parts, force: !("fold" in before) });
  }

  /** The switches' figures take a plan each, so they are never worked out while a pointer move is being handled. */
  #drawSoon(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    setTimeout(() => {
      this.#isDrawDue = false;
      this.#draw().catch(console.error);
    }, GATHER_MS);
  }

  async #unfold(fold: string): Promise<void> {
    const opener = `[data-fold="${this.#fold}"]`;
    const byKeyboard = this.element.contains(document.activeElement);
    this.#fold = fold === this.#fold ? "" : fold;
    await this.#draw();
    const next = this.#fold ? ".jh-fold :is([role=toolbar], .jh-card) button" : opener;
    if (byKeyboard && this.rendered) this.element.querySelector<HTMLElement>(next)?.focus();
  }

  async #use(id: string, hurry = false): Promise<void> {
    await typingSaved();
    await this.#current();
    const [situation, earlier] = [this.#situation, this.#armed];
    const entry = situation && entriesOf(situation).find((each) => each.id === id);
    const isCancel = earlier?.isOnMap && earlier.shot.entry.id === id;
    this.#fold = "";
    earlier?.cancel();
    this.#drawSoon();
    if (!entry || (isCancel && !hurry)) return;
    if (hurry) return launchEntry(situation, entry, true);
    this.#armed = new Armed(situation, entry, () => this.#drawSoon());
    await this.#armed.start();
  }

  async #applying(task: () => Promise<void>): Promise<void> {
    if (this.#isApplying) return;
    this.#isApplying = true;
    try {
      await task();
    } finally {
      this.#isApplying = false;
    }
  }

  async #endTurn(): Promise<void> {
    await this.#current();
    if (!this.#situation) return;
    const { subject, snapshot } = this.#situation;
    const { turn, entities } = snapshot.world;
    const by = actingOnBar(this.#situation);
    this.#armed?.cancel();
    // A GM may end anyone's turn, but from here only that of the creature on the bar.
    if (by.length) await endTurn(by, snapshot.scene?.id ?? undefined);
    else
      warn(
        say(turn ? "Refusal.notYourTurn" : "Refusal.noCombat", { name: entities.get(subject.actor.uuid)?.name ?? "" }),
      );
  }

  /** Aims the first weapon, or the one after the armed one. */
  async #nextWeapon(): Promise<void> {
    const weapons = this.#situation?.kit?.weapons ?? [];
    const armed = this.#armed?.isOnMap ? this.#armed.shot.entry.id : "";
    const next = weapons[(weapons.findIndex(({ id }) => id === armed) + 1) % weapons.length];
    if (next) await this.#use(next.id);
  }

  /** Applies the oldest card that can be applied. If there are only questions, opens the oldest. */
  async #applyOldest(): Promise<void> {
    const [[first], oldest] = [this.#waiting, this.#waiting.find(({ isApplicable }) => isApplicable)];
    if (oldest) return this.#applying(() => applyCard(oldest));
    if (!first) return;
    this.#focus();
    await this.#unfold(first.id);
  }

  #focus(): void {
    if (!this.rendered) return;
    const stops = [".jh-aim [aria-pressed=true]", ".jh-aim button", ".jh-subject button", ".jh-waiting button"];
    stops.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
  }

  /** Does what the keybinding is for. */
  async press(key: BarKey): Promise<void> {
    await this.#current();
    const tasks: Record<BarKey, () => Promise<void> | void> = {
      focus: () => this.#focus(),
      weapon: () => this.#nextWeapon(),
      move: () => this.#use(this.#situation?.kit?.move ?? ""),
      apply: () => this.#applyOldest(),
      endTurn: () => this.#endTurn(),
    };
    await tasks[key]();
  }

  /** Escape closes the fold, or else ends the aim, or else leaves the bar. */
  #onEscape(event: KeyboardEvent): void {
    // Foundry would close every window, or let go of the token.
    event.stopPropagation();
    if (this.#fold) void this.#unfold("");
    else if (this.#armed?.isOnMap) this.#armed.cancel();
    else (event.target as HTMLElement).blur();
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ ...this.#views });
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    // A module may have moved the hotbar elsewhere.
    const hotbar = document.querySelector("#ui-bottom > #hotbar");
    if (hotbar) hotbar.before(element);
    else (document.getElementById("ui-bottom") ?? document.body).prepend(element);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    keepArrowsInToolbars(this.element);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#onEscape(event);
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    element.dataset.faction = accentOf(this.#situation?.subject.actor);
    setTabStops(element);
    // The card draws itself, so its questions are answered here just as in the chat.
    const holder = element.querySelector<HTMLElement>("[data-shown]:empty");
    const message = game.messages.get(holder?.dataset.shown ?? "");
    holder?.append((message && (await drawCard(message))) ?? "");
  }
}
