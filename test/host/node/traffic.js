import { setImmediate } from "node:timers";
import { seededRandom } from "../common/random.js";

const PATIENCE_MS = 20_000;
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Counts what is under way in one world: messages in flight and short timers. */
export class Traffic {
  #pending = 0;
  #delay = () => 0;

  /** From now on each message waits up to `most` more turns of the event loop, by the seed. */
  delayMessages({ seed = 1, most = 12 } = {}) {
    const random = seededRandom(`delays:${seed}`);
    this.#delay = () => Math.floor(random() ** 2 * (most + 1));
  }

  /** One direction of one connection. However late its messages are, they keep their order. */
  channel() {
    const queue = [];
    let held = false;
    const tick = (message) => {
      if (message.turns-- > 0) this.later(() => tick(message));
      else flush();
    };
    // One message a turn, since a browser finishes the promises of one before it takes the next.
    const flush = () => {
      if (held || !(queue[0]?.turns < 0)) return;
      const { deliver } = queue.shift();
      if (queue[0]?.turns < 0) this.later(flush);
      deliver();
    };
    return {
      send: (deliver) => {
        const message = { deliver, turns: this.#delay() };
        queue.push(message);
        this.later(() => tick(message));
      },
      hold: () => {
        held = true;
        return () => {
          held = false;
          this.later(flush);
        };
      },
    };
  }

  /** Marks something as under way until the returned function is called. */
  begin() {
    let open = true;
    this.#pending++;
    return () => {
      if (open) this.#pending--;
      open = false;
    };
  }

  /** Delivers in a later turn of the event loop, in the order of sending. */
  later(deliver) {
    const done = this.begin();
    setImmediate(() => {
      done();
      deliver();
    });
  }

  // A handler waits only on traffic or on the user, so after two quiet turns it has finished or shows a dialog.
  async settle() {
    const deadline = performance.now() + PATIENCE_MS;
    for (let quiet = 0; quiet < 2; quiet = this.#pending ? 0 : quiet + 1) {
      if (performance.now() > deadline) throw new Error("The world does not settle: something keeps writing.");
      await nextTurn();
    }
  }
}
