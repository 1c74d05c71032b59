import { describeBattlesInMemory } from "./battles.js";

describeBattlesInMemory();
