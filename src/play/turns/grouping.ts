// Forms and dissolves groups. It is a GM's edit of the tracker, like typing an initiative, so it has no card.
import { groupOf } from "../../data/shared/group";
import { sharingOf, sideTurnOf } from "../../data/shared/sides";
import { rankOf } from "../../documents/combat";
import { membersWith } from "../../documents/combat-groups";
import { extraPlaceOf, startsAtZero } from "../../documents/combatant";
import { spanAround } from "../../engine/turns/groups";
import type { Group } from "../../engine/turns/tracker";
import { warn } from "../../foundry/i18n";
import { OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";
import { descriptorOf, rulesetOf } from "../../rulesets/registry";
import { combatFor } from "../snapshot/place";
import { refusesWrites } from "../upgrade/guard";
import { newQueue } from "../writes/queue";

export const MOST_MEMBERS = 100;

const FLAG = `flags.${SYSTEM_ID}.group`;
const LEFT_FLAG = `flags.${SYSTEM_ID}.leftGroup`;

/** So that a second press finds the combatants that the first has made. */
const oneAtATime = newQueue();

/** Why the token can't be in a group, or null. */
export function whyNotMember({ actor, name }: TokenDocument): Text | null {
  if (actor?.hasPlayerOwner) return say("Group.playersOwn", { name });
  return !actor || actor.type === "cover" || startsAtZero({ actor }) ? say("Group.noTurn", { name }) : null;
}

function whyNotGroup(tokens: TokenDocument[]): Text | null {
  if (!game.user.isGM) return say("Refusal.gmOnly");
  const unfit = tokens.map(whyNotMember).find(Boolean);
  if (unfit) return unfit;
  if (tokens.length < 2 || tokens.length > MOST_MEMBERS) return say("Group.size", { most: MOST_MEMBERS });
  if (new Set(tokens.map(({ parent }) => parent)).size > 1) return say("Group.oneScene");
  if (new Set(tokens.map(({ actor }) => rulesetOf(actor))).size > 1) return say("Group.mixed");
  // They would share one set of actions.
  const twin = tokens.find(({ actor }, index) => tokens.findIndex((each) => each.actor === actor) < index);
  return twin ? say("Group.linked", { name: twin.name }) : null;
}

/** A boss is in a group with its first place only. */
const combatantOf = (combat: Combat, token: TokenDocument): Combatant.Implementation | undefined =>
  combat.combatants.find((each) => each.token === token && !extraPlaceOf(each));

/** The combat that some of them are in already, or else the scene's, or else a new one. */
async function combatToJoin(tokens: TokenDocument[]): Promise<Combat | undefined> {
  const scene = tokens[0]?.parent;
  const combats = [game.combat, ...game.combats].filter((each): each is Combat.Stored => !!each);
  return (
    combats.find((combat) => tokens.some((token) => combatantOf(combat, token))) ??
    (scene && combatFor(scene)) ??
    (await Combat.create({ scene: scene?.id, active: true }))
  );
}

function initiativeBonusOf({ actor }: Combatant.Implementation): number {
  const entity = actor?.toEntity();
  return (entity && descriptorOf(actor).initiative.bonusOf(entity)) ?? 0;
}

/** The member whose place the group takes: whoever is acting, or else the earliest, or else the quickest. */
function founderOf(combat: Combat, members: Combatant.Implementation[]): Combatant.Implementation | undefined {
  const acting = combat.started && combat.combatant ? membersWith(combat.combatant) : [];
  return (
    members.find((each) => acting.includes(each)) ??
    combat.turns.find((each) => members.includes(each) && each.initiative !== null) ??
    members.toSorted((a, b) => initiativeBonusOf(b) - initiativeBonusOf(a))[0]
  );
}

function groupFormedOn(combat: Combat, founder: Combatant.Implementation, members: unknown[]): Group {
  const present = groupOf(founder);
  if (present && membersWith(founder).every((each) => members.includes(each))) return present;
  let id = present?.id ?? founder.id ?? "";
  while (combat.turns.some((each) => [groupOf(each)?.id, sharingOf(each).group?.id].includes(id))) id += "+";
  return { ref: founder.actor?.uuid ?? "", tieBreak: rankOf(founder).tieBreak, ...present, id };
}

/** Writes the changes, and keeps the turn where it was. Whoever has joined a turn under way then starts it. */
async function rearrange(combat: Combat, updates: { _id: string | null }[]): Promise<void> {
  const acting = combat.started ? combat.combatant?.id : undefined;
  await combat.updateEmbeddedDocuments("Combatant", updates, { ...OWN_WRITE, diff: true });
  const place = combat.turns.findIndex(({ id }) => id === acting);
  const places = combat.turns.map(sharingOf);
  // Foundry's own write of the turn may still be on its way: hence no diff.
  if (place >= 0) await combat.update({ turn: spanAround(places, place).first }, { diff: false });
}

/** Whether its group's turn has come in this round. */
function hasBegunTurn(member: Combatant.Implementation): boolean {
  const { started, turns, turn } = member.parent;
  return started && spanAround(turns.map(sharingOf), turns.indexOf(member)).first <= (turn ?? -1);
}

/** The updates that take those out of their groups, with anyone who would be left alone in one. */
function releasing(leaving: Combatant.Implementation[]) {
  const left = leaving.flatMap((each) => {
    const others = membersWith(each).filter((member) => !leaving.includes(member));
    return others.length === 1 ? others : [];
  });
  return [...new Set([...leaving, ...left])].filter(groupOf).map((each) => {
    // A turn of its own would have another stamp, and so fresh actions.
    const keepsTurn = hasBegunTurn(each) && !sideTurnOf(each);
    return { _id: each.id, [FLAG]: null, ...(keepsTurn && { [LEFT_FLAG]: sharingOf(each).group }) };
  });
}

/** Makes one group of the tokens, and adds them to the scene's combat if need be. If it can't, warns and returns false. */
export const groupTokens = (given: TokenDocument[]): Promise<boolean> =>
  oneAtATime(async () => {
    const tokens = [...new Set(given)];
    const obstacle = whyNotGroup(tokens);
    if (obstacle) warn(obstacle);
    const combat = !obstacle && !refusesWrites() && (await combatToJoin(tokens));
    if (!combat) return false;
    const missing = tokens
      .filter((token) => !combatantOf(combat, token))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    if (missing.length) await combat.createEmbeddedDocuments("Combatant", missing);
    const members = tokens.flatMap((token) => combatantOf(combat, token) ?? []);
    const founder = founderOf(combat, members);
    if (!founder) return false;
    const group = groupFormedOn(combat, founder, members);
    const rolled = membersWith(founder).flatMap(({ initiative }) => initiative ?? []);
    const initiative = rolled.length ? Math.max(...rolled) : null;
    await rearrange(combat, [
      ...releasing(members).filter(({ _id }) => !members.some(({ id }) => id === _id)),
      ...members.map(({ id }) => ({ _id: id, initiative, [FLAG]: group })),
    ]);
    return true;
  });

/** Each keeps its initiative, and takes its next turn alone. Returns whether any of them was in a group. */
export const ungroupCombatants = (leaving: Combatant.Implementation[]): Promise<boolean> =>
  oneAtATime(async () => {
    if (!game.user.isGM) warn(say("Refusal.gmOnly"));
    const grouped = game.user.isGM && !refusesWrites() ? leaving.filter(groupOf) : [];
    for (const combat of new Set(grouped.map(({ parent }) => parent)))
      await rearrange(combat, releasing(grouped.filter(({ parent }) => parent === combat)));
    return grouped.length > 0;
  });

export const ungroupTokens = (tokens: TokenDocument[]): Promise<boolean> =>
  ungroupCombatants(
    game.combats.contents.flatMap(({ turns }) => turns.filter(({ token }) => tokens.some((each) => each === token))),
  );
