import { AmmunitionData } from "./ammunition";
import { CharacterData } from "./character";
import { ClassData } from "./class";
import { AbilityData, GearData, PowerData } from "./talent";
import { VehicleData } from "./vehicle";
import { WeaponData } from "./weapon";

export const JUNK_MODELS = {
  Actor: { character: CharacterData, vehicle: VehicleData },
  Item: {
    class: ClassData,
    weapon: WeaponData,
    ammunition: AmmunitionData,
    ability: AbilityData,
    power: PowerData,
    gear: GearData,
  },
};

declare module "../shared/models" {
  interface ModelGroups {
    junk: typeof JUNK_MODELS;
  }
}
