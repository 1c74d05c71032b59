import { ownershipLevel } from "../../common/ownership.js";
import { IdField, ImageField, optionalNumber, statsField, text, typedFields } from "../data/core-fields.js";
import { BooleanField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { CONFIG, game } from "../globals.js";
import { session } from "../session.js";
import { Document } from "./document.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typedFields("Combatant"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: new ImageField(),
      initiative: optionalNumber(),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
      _stats: statsField(),
    };
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isNPC() {
    return !this.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? ownershipLevel({}, user);
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || session.manifest.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}
