import { seededRandom } from "../../host/common/random.js";

export const SYSTEM_ID = "junk-horizon";

const sorted = (list) => list.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

/** Every actor in play on that client: those of the world, and those of unlinked tokens. */
export function actorsOf({ game }) {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...new Set([...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])])];
}

/** All that play changes, as one client has it. It holds no id that a step makes up, so two runs can be compared. */
export function stateOf(client) {
  const { game } = client;
  const actors = actorsOf(client).map((actor) => {
    const { marks, ...system } = actor.system.toObject();
    return [
      actor.uuid,
      {
        ...system,
        marks: sorted(marks),
        items: sorted(actor.items.map(({ name, system }) => ({ name, ...system.toObject() }))),
        effects: sorted(actor.effects.map(({ flags }) => flags[SYSTEM_ID])),
      },
    ];
  });
  const state = {
    actors: Object.fromEntries(actors),
    tokens: game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ name, x, y }) => [name, x, y])),
    darkness: game.system.api.darkness(),
    cards: game.messages.map(({ system }) => [
      system.action,
      system.status,
      system.unpaid,
      system.reversals.length,
      system.prompts.map(({ open }) => open),
    ]),
  };
  return JSON.parse(JSON.stringify(state));
}

/** That client's own copy of the message. */
export const mine = (client, message) => client.game.messages.get(message.id);

export const apiOf = (client) => client.game.system.api;

/** As the user reads them: a notification is HTML. */
export const warningsOf = ({ notifications }) => notifications.map(({ message }) => message.replaceAll("&#x27;", "'"));

/** Seeded choices. */
export function chanceFrom(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const shuffled = (list) =>
    list
      .map((each) => [random(), each])
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);
  return { between, shuffled, pick: (list) => list[between(0, list.length - 1)] };
}
