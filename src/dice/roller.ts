import type { DiceScript } from "../engine/environment";
import { InputError } from "../foundry/i18n";
import type { DiceRequest } from "../rules/core/dice";
import { say } from "../rules/core/text";
import type { RulesetDice } from "../rulesets/descriptor";
import { allDescriptors } from "../rulesets/registry";
import { facesOf, withFaces } from "./rolls";

type AnyRoll = foundry.dice.Roll;

/** A Roll for the request, with the ruleset's dice that made it. If none of them has a class for it, a plain Roll. */
function rollFor(request: DiceRequest): { roll: AnyRoll; dice?: RulesetDice } {
  for (const { dice } of allDescriptors()) {
    const roll = dice.rollFor(request);
    if (roll) return { roll, dice };
  }
  return { roll: new foundry.dice.Roll(`${request.count}d${request.faces}`) };
}

/** Rolls what the rules ask for as real Foundry rolls, and keeps them for the message. */
export class DiceRoller {
  readonly rolls: AnyRoll[] = [];
  readonly secretRolls: AnyRoll[] = [];
  /** Whether the script has supplied any faces. */
  scripted = false;

  constructor(
    private readonly script: DiceScript | undefined,
    /** Whether a player who rolls physical dice may be asked for them. */
    private readonly interactive = false,
  ) {}

  /** Resolves to the faces. `kept` supplies faces that were rolled for the same card before, so they aren't scripted. */
  async roll(request: DiceRequest, kept?: number[]): Promise<number[]> {
    const { purpose, count, faces, secret, unseen } = request;
    const given = kept ?? this.script?.(purpose, count, faces);
    if (
      given &&
      (given.length !== count || given.some((face) => !Number.isInteger(face) || face < 1 || face > faces))
    ) {
      throw new InputError(say("Input.badDice", { dice: `${count}d${faces}`, given: given.join(", ") }));
    }
    const { roll: unrolled, dice } = rollFor(request);
    const rolled = await unrolled.evaluate({ allowInteractive: this.interactive && !given && !secret && !unseen });
    const roll = given ? withFaces(rolled, given) : rolled;
    this.scripted ||= !!given && !kept;
    if (secret || !unseen)
      (secret ? this.secretRolls : this.rolls).push((await dice?.rollToShow?.(request, roll)) ?? roll);
    return facesOf(roll);
  }
}
