import type { Card } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { templatePath } from "../../foundry/system";
import { changesQueue } from "../../play/away/queue";
import { asSeen } from "../../play/cards/censor";
import { cardOf, storedCardOf } from "../../play/cards/messages";
import { LOOT, type LootRules, SPLIT_LOOT, TAKE_LOOT } from "../../rules/core/loot";
import { descriptorById } from "../../rulesets/registry";
import { onDocumentChange } from "../aiming/table-changes";
import { isRepeatClick, renderTemplate } from "../windows/base";
import { closestTo } from "../windows/dom";
import { putOff } from "../windows/redraw";
import { type Loot, readLoot, rowsForAll } from "./state";
import { lootView } from "./view";

/** Whom this user has last chosen to take for, on any card. */
let chosen = "";

function takerIn({ takers }: Loot): string {
  const refs = takers.map(({ uuid }) => uuid);
  return [chosen, game.user.character?.uuid ?? ""].find((ref) => refs.includes(ref)) ?? refs[0] ?? "";
}

/** One drawing of a loot card. Its message doesn't change as things are taken, so it redraws itself. */
class LootCard {
  readonly element = document.createElement("div");
  #shown = "";
  #isBusy = false;
  #isPointedAt = false;

  constructor(
    readonly message: ChatMessage,
    readonly rules: LootRules,
  ) {
    this.element.addEventListener("click", (event) => void this.#onClick(event));
    // The tooltips need the browser's code, which a card that only sits in the log shouldn't load.
    this.element.addEventListener("pointerenter", () => {
      this.#isPointedAt = true;
      void this.#addTooltips();
    });
    this.element.addEventListener("change", ({ target }) => {
      chosen = (target as HTMLSelectElement).value;
      redrawAll();
    });
  }

  #read(): { card: Card; loot: Loot } | null {
    const whole = cardOf(this.message);
    const card = whole && asSeen(whole);
    return card && { card, loot: readLoot(this.message, card, this.rules) };
  }

  async #addTooltips(): Promise<void> {
    const state = this.#isPointedAt && this.#read();
    if (state) await (await import("./tooltips")).addTooltips(this.element, state.loot.rows);
  }

  async draw(): Promise<void> {
    const { element } = this;
    const state = this.#read();
    const view = state && lootView(state.card, state.loot, takerIn(state.loot));
    const shown = JSON.stringify(view);
    if (!view || shown === this.#shown) return;
    this.#shown = shown;
    const html = await renderTemplate(templatePath("loot/card"), view);
    if (shown !== this.#shown) return;
    const focused = element.ownerDocument.activeElement;
    const place = element.contains(focused) ? focused?.closest<HTMLElement>("[data-lot]")?.dataset.lot : undefined;
    element.innerHTML = html;
    // The focus stays in its row, where Take has become Undo.
    const places = [...element.querySelectorAll<HTMLElement>("[data-lot]")];
    const same = places.find(({ dataset }) => dataset.lot === place);
    (same?.querySelector<HTMLElement>("button, select") ?? same)?.focus({ preventScroll: true });
    await this.#addTooltips();
  }

  async #onClick(event: Event): Promise<void> {
    const button = closestTo(event, "button[data-loot]");
    const state = button && !this.#isBusy && !isRepeatClick(event) && this.#read();
    if (!state) return;
    const [{ message }, { card, loot }, { loot: command, take: taken = "" }] = [this, state, button.dataset];
    const [taker, lot] = [takerIn(loot), button.closest<HTMLElement>("[data-lot]")?.dataset.lot];
    this.#isBusy = true;
    try {
      const { split, take, undoTake } = await import("./taking");
      if (command === "undo") await undoTake(game.messages.get(taken));
      else if (command === "split") await split(message, card, loot);
      else {
        const rows = command === "all" ? rowsForAll(loot, taker) : loot.rows.filter(({ id }) => id === lot);
        await take(message, card, rows, taker);
      }
    } finally {
      this.#isBusy = false;
      await this.draw();
    }
  }
}

/** A card lives as long as its element, whose listeners hold it. */
const drawn = new Set<WeakRef<LootCard>>();
let isWatching = false;

function redrawAll(): void {
  // Halfway through a take, the thing is gone and nobody has it yet.
  if (!putOff(drawn, redrawNow)) redrawNow();
}

function redrawNow(): void {
  for (const each of drawn) {
    const card = each.deref();
    if (card && game.messages.has(card.message.id ?? "")) void card.draw();
    else drawn.delete(each);
  }
}

function watch(): void {
  isWatching = true;
  onDocumentChange(redrawAll);
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, redrawAll);
  Hooks.on("updateUser", (_user, changed) => {
    if (changesQueue(changed)) redrawAll();
  });
}

/** Whether the card is a take that its loot card shows. One that waits for Apply is drawn as any other card. */
const isOnALootCard = (card: Card): boolean =>
  [TAKE_LOOT, SPLIT_LOOT].includes(card.action) &&
  phaseOf(card) !== "pending" &&
  storedCardOf(game.messages.get(String(card.options.loot)))?.action === LOOT;

/** Draws a loot card, and hides the takes from it so that they don't push it up the log. Null for any other card. */
export async function drawLoot(message: ChatMessage, card: Card): Promise<HTMLElement | null> {
  const hidden = Object.assign(document.createElement("div"), { hidden: true });
  if (card.action !== LOOT) return isOnALootCard(card) ? hidden : null;
  const drawing = new LootCard(message, await descriptorById(card.ruleset).inventory.loadLoot());
  if (!isWatching) watch();
  drawn.add(new WeakRef(drawing));
  await drawing.draw();
  return drawing.element;
}
