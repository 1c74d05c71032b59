import type { DiceScript } from "../engine/environment";
import { InputError } from "../foundry/i18n";
import type { DiceRequest } from "../rules/core/dice";
import { sum } from "../rules/core/odds";
import { say } from "../rules/core/text";
import { CastRoll, CheckRoll, facesOf, PoolRoll } from "./rolls";

type AnyRoll = foundry.dice.Roll;

function rollFor({ count, faces, check, cast, pool }: DiceRequest): AnyRoll {
  if (pool) return PoolRoll.of(count, pool.desperate);
  if (check) return CheckRoll.of(check.stat, check.bonus);
  return cast ? CastRoll.of(count, cast.bonus, cast.threshold) : new foundry.dice.Roll(`${count}d${faces}`);
}

interface StoredRoll {
  total: number;
  terms: { results?: { result: number }[] }[];
}

/** The same roll with other faces, by way of its stored form. Every formula here starts with its one dice term. */
function withFaces(roll: AnyRoll, faces: number[]): AnyRoll {
  const stored = JSON.parse(JSON.stringify(roll)) as StoredRoll;
  stored.total += sum(faces) - sum(facesOf(roll));
  stored.terms[0]?.results?.forEach((die, index) => (die.result = faces[index] ?? die.result));
  return foundry.dice.Roll.fromData(stored as never) as AnyRoll;
}

async function prayedPool(kept: number, rerolled: number[], desperate: boolean): Promise<AnyRoll> {
  const faces = [...new Array<number>(kept).fill(6), ...rerolled];
  return withFaces(await PoolRoll.of(faces.length, desperate, true).evaluate({ allowInteractive: false }), faces);
}

/** Rolls what the rules ask for as real Foundry rolls, and keeps them for the message. */
export class DiceRoller {
  readonly rolls: AnyRoll[] = [];
  readonly secretRolls: AnyRoll[] = [];
  scripted = false;

  constructor(
    private readonly script: DiceScript | undefined,
    /** Whether a player who rolls physical dice may be asked for them. */
    private readonly interactive = false,
  ) {}

  /** `kept` faces were really rolled, for an earlier form of the same card. */
  async roll(request: DiceRequest, kept?: number[]): Promise<number[]> {
    const { purpose, count, faces, secret } = request;
    const given = kept ?? this.script?.(purpose, count, faces);
    if (
      given &&
      (given.length !== count || given.some((face) => !Number.isInteger(face) || face < 1 || face > faces))
    ) {
      throw new InputError(say("Input.badDice", { dice: `${count}d${faces}`, given: given.join(", ") }));
    }
    const rolled = await rollFor(request).evaluate({ allowInteractive: this.interactive && !given && !secret });
    const roll = given ? withFaces(rolled, given) : rolled;
    const results = facesOf(roll);
    this.scripted ||= !!given && !kept;
    const { pool } = request;
    (secret ? this.secretRolls : this.rolls).push(
      pool?.kept === undefined ? roll : await prayedPool(pool.kept, results, pool.desperate),
    );
    return results;
  }
}
