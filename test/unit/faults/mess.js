// What a real evening adds to the crowd's play: secrets, edits by hand, copies, the clock, a second scene.
import { CROWD } from "./crowd.js";
import { apiOf } from "./state.js";

const withMoney = (member) => ({ ...member, system: { money: 500 } });

export const MESSY_CROWD = {
  ...CROWD,
  ada: { ...CROWD.ada, kit: [...CROWD.ada.kit, "frag-grenade"] },
  cora: withMoney(CROWD.cora),
  dan: withMoney(CROWD.dan),
  SecretWitch: { role: "witch", at: [3, 1], kit: ["laspistol"], linked: false },
  SecretSoldier: { entry: "soldier", at: [2, 9], linked: false },
};

export const SECRETS = ["SecretWitch", "SecretSoldier"];
export const GMS = ["gm", "tab", "assistant"];

const KIN = { SecretWitch: ["ada", "ben", "foe"], SecretSoldier: ["cora", "dan", "npc"] };
const OWNERS = { ada: "alice", ben: "bob", cora: "carol", dan: "dave" };
const DURATIONS = [{ until: "battle" }, { until: "rounds", rounds: 1 }, { until: "end-of-turn" }];

/** `table.copies` holds the UUIDs of the tokens and actors that have been copied and not yet deleted. */
function messesOf(table, { pick, between }) {
  const gm = table[pick(GMS)];
  const api = apiOf(gm);
  const secret = pick(SECRETS);
  const [name, other] = [pick(KIN[secret]), pick(KIN[secret])];
  const anyone = pick([name, other, secret]);
  const owner = table[OWNERS[name]] ?? gm;
  const { uuids, copies } = table;
  const afflict = (target, id, source, more) =>
    api.act(null, "afflict", { target, condition: { id, source, ...more }, override: true });
  const actorOf = (uuid) => {
    const copy = gm.window.foundry.utils.fromUuidSync(uuid, { strict: false });
    return copy?.documentName === "Token" ? copy.actor : copy;
  };

  return {
    ambush: () => api.act(uuids[secret], "attack", { target: uuids[name], override: true }),
    curse: () => afflict(uuids[anyone], pick(["dazed", "frightened", "grabbed"]), uuids[secret], pick(DURATIONS)),
    injure: () => api.act(null, "injure", { target: uuids[pick(["SecretSoldier", "npc"])], option: "injury-55" }),
    grenade: () => apiOf(table.alice).act(uuids.ada, "attack", { with: "frag-grenade", to: [3, 1], override: true }),
    gift() {
      const [from, to] = pick([
        ["cora", "dan"],
        ["dan", "cora"],
      ]);
      return apiOf(table[OWNERS[from]]).act(uuids[from], "transfer", { target: uuids[to], money: between(2, 5) * 100 });
    },
    bar: () => owner.typeInBar(table.token(name, owner), pick(["-3", "-9", "-25", "+4", "0", "6"])),
    hud: () => table.actor(anyone, gm).toggleStatusEffect(pick(["prone", "dead", "unconscious", "burning"])),
    async copy() {
      const copy = await (between(0, 1) || OWNERS[anyone]
        ? gm.duplicate(gm.game.actors.get(table.bases[anyone].id))
        : gm.pasteToken(table.token(anyone, gm), { x: between(6, 9) * 100, y: between(0, 9) * 100 }));
      copies.push(copy.uuid);
      const source = actorOf(copy.uuid)?.uuid;
      return source && afflict(uuids[name], pick(["grabbed", "taunted"]), source);
    },
    // Another client's copy may not have reached this one yet.
    delete: () => actorOf(copies[0] ?? "") && gm.window.foundry.utils.fromUuidSync(copies.shift()).delete(),
    clock: () => gm.game.time.advance(pick([60, 3600, 30_000, -60, -7200])),
    turn: () => gm.game.combats.contents[0].nextTurn(),
    view: () => owner.view(owner.game.scenes.get(pick([table.scene, table.scene, table.elsewhere]).id)),
    repeat() {
      const card = pick(gm.game.messages.filter(({ system }) => system.status === "pending"));
      const pressers = card ? GMS.map((user) => table[user]).filter(({ game }) => game.messages.has(card.id)) : [];
      return Promise.all(pressers.map((each) => apiOf(each).apply(each.game.messages.get(card.id))));
    },
  };
}

/** Does one of them, and gives its kind. */
export async function makeAMess(table, chance) {
  const [kind, make] = chance.pick(Object.entries(messesOf(table, chance)));
  await make();
  return kind;
}
