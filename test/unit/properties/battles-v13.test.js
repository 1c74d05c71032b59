import { describeBattles } from "./battles.js";

describeBattles(13);
