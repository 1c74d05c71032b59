import { OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { DialogV2 } from "../apps/dialog.js";
import { IdField, number, optionalNumber, statsField, typedFields } from "../data/core-fields.js";
import { BooleanField } from "../data/fields.js";
import { hide } from "../data/model.js";
import { CONFIG, game, getDocumentClass } from "../globals.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { GM_MODE, MODE_KEY, modeOption } from "../message-modes.js";
import { callLogged } from "../session.js";
import { escapeHTML } from "../utils.js";
import { Document } from "./document.js";
import { runTurnEvents } from "./turn-events.js";

function stateOf({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

async function moveTo(combat, hook, changes, direction) {
  const delta = direction * ({ combatRound: CONFIG.time.roundTime, combatTurn: CONFIG.time.turnTime }[hook] ?? 0);
  const options = { direction, worldTime: { delta } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typedFields("Combat"),
      scene: new IdField({ link: true }),
      active: new BooleanField(),
      round: number(0, { integer: true, min: 0 }),
      turn: optionalNumber({ integer: true, min: 0 }),
      _stats: statsField(),
    };
  }

  _configure(options) {
    super._configure(options);
    hide(this, "turns", []);
    hide(this, "current", null);
    hide(this, "previous", { round: null, turn: null, combatantId: null, tokenId: null });
  }

  prepareData() {
    super.prepareData();
    this.setupTurns();
    this.current ??= stateOf(this);
  }

  setupTurns() {
    // Passed unbound, so an override cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  getUserLevel() {
    return OWNERSHIP_LEVELS.OBSERVER;
  }

  async activate() {
    const others = game.combats.filter((combat) => combat !== this && combat.active);
    const updates = others.map(({ id }) => ({ _id: id, active: false }));
    await this.constructor.updateDocuments([...updates, { _id: this.id, active: true }]);
    return this;
  }

  async startCombat() {
    return moveTo(this, "combatStart", { round: 1, turn: 0 }, 1);
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return moveTo(this, "combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (!this.turn) return this.previousRound();
    return moveTo(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  async nextRound() {
    const turn = this.turn === null && this.started ? null : 0;
    return moveTo(this, "combatRound", { round: this.round + 1, turn }, 1);
  }

  async previousRound() {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return moveTo(this, "combatRound", { round: this.round - 1, turn }, -1);
  }

  /** Asks for confirmation, as Foundry does. A test that won't answer should call `delete`. */
  async endCombat() {
    const question = i18n.localize("HOST.EndCombat");
    if (await DialogV2.confirm({ window: { title: question }, content: `<p>${question}</p>` })) await this.delete();
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollAll(options) {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    const ids = waiting.map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }

  async rollInitiative(ids, { formula = null, messageOptions = {} } = {}) {
    const ChatMessage = getDocumentClass("ChatMessage");
    const [updates, messages] = [[], []];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const flavor = escapeHTML(i18n.format("HOST.Initiative", { name }));
      const flags = { core: { initiativeRoll: true } };
      updates.push({ _id: id, initiative: roll.total });
      const options = { create: false, [MODE_KEY]: modeOption(messageOptions) ?? (hidden ? GM_MODE : undefined) };
      messages.push(await roll.toMessage({ speaker, flavor, flags, ...messageOptions }, options));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.createDocuments(messages);
    return this;
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}

  _afterWrite({ documentName }) {
    // When the order changes, the turn stays with whoever had it.
    const kept = documentName === "Combatant" ? this.turns.findIndex(({ id }) => id === this.current.combatantId) : -1;
    if (kept >= 0 && this.started && kept !== this.turn) {
      this.turn = kept;
      this.current = stateOf(this);
      if (game.user.isActiveGM) this.update({ turn: kept }, { turnEvents: false });
    }
    this.previous = this.current;
    this.current = stateOf(this);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const { previous, current } = this;
    const moved = previous.round !== current.round || previous.turn !== current.turn;
    if (!moved || !this.started || options.turnEvents === false) return;
    callLogged("Turn events", async () => {
      if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
      Hooks.callAll("combatTurnChange", this, previous, current);
    });
  }
}
