import { onMessage, send } from "./connection.js";
import { callLogged } from "./session.js";
import { strict, unlisted } from "./strict.js";

let listeners = [];

onMessage("socket", ({ event, payload, senderId }) => {
  for (const listener of listeners) {
    if (listener.event === event) callLogged(`Socket ${event}`, () => listener.callback(payload, senderId));
  }
});

export const socket = strict("game.socket", {
  on: (event, callback) => void listeners.push({ event, callback }),
  off(event, callback) {
    listeners = listeners.filter((entry) => entry.event !== event || (callback && entry.callback !== callback));
  },
  emit(event, payload, ...rest) {
    if (rest.length) throw unlisted("A third argument to game.socket.emit");
    send({ type: "socket", event, payload });
  },
});
