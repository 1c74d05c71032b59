import { CharacterData } from "../junk/character";
import { CoverData } from "./cover";
import { VehicleData } from "../junk/vehicle";
import { ModuleData, ShipWeaponData, WorkshopData } from "../horizon/fittings";
import { ArmorData, ArmsData, EquipmentData, InjuryData, MysticData, TalentData } from "../horizon/items";
import { PersonData } from "../horizon/person";
import { ShipData } from "../horizon/ship";
import { TransportData } from "../horizon/transport";
import { AmmunitionData } from "../junk/ammunition";
import { ClassData } from "../junk/class";
import { AbilityData, GearData, PowerData } from "../junk/talent";
import { WeaponData } from "../junk/weapon";
import { CardData } from "../message/card";

/** Every subtype here must also be in `documentTypes` of system.json. */
export const ACTOR_MODELS = {
  character: CharacterData,
  vehicle: VehicleData,
  cover: CoverData,
  explorer: PersonData,
  npc: PersonData,
  ship: ShipData,
  transport: TransportData,
};

export const ITEM_MODELS = {
  class: ClassData,
  weapon: WeaponData,
  ammunition: AmmunitionData,
  ability: AbilityData,
  power: PowerData,
  gear: GearData,
  arms: ArmsData,
  armor: ArmorData,
  equipment: EquipmentData,
  talent: TalentData,
  mystic: MysticData,
  injury: InjuryData,
  shipWeapon: ShipWeaponData,
  module: ModuleData,
  workshop: WorkshopData,
};

export const MESSAGE_MODELS = { action: CardData };

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
  }
  interface AssumeHookRan {
    ready: never;
  }
}
