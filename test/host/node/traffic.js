import { setImmediate } from "node:timers";

const PATIENCE_MS = 20_000;
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Counts what is under way in one world: messages in flight and short timers. */
export class Traffic {
  #pending = 0;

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

  // A handler can only wait on traffic or on a person, so two quiet turns mean that it has finished or shows a dialog.
  async settle() {
    const deadline = performance.now() + PATIENCE_MS;
    for (let quiet = 0; quiet < 2; quiet = this.#pending ? 0 : quiet + 1) {
      if (performance.now() > deadline) throw new Error("The world does not settle: something keeps writing.");
      await nextTurn();
    }
  }
}
