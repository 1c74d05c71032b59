import { callLogged, session } from "./session.js";

const handlers = {};
const requests = new Map();
let lastRequestId = 0;
let backlog = [];
let onWelcome;

export const welcomed = new Promise((resolve) => (onWelcome = resolve));

export function onMessage(type, handler) {
  handlers[type] = handler;
}

export const send = (message) => session.send(JSON.stringify(message));

/** Asks the server. `apply` runs as the reply arrives, so that it keeps its place among the broadcasts. */
export function request(message, apply = (result) => result) {
  return new Promise((resolve, reject) => {
    const requestId = ++lastRequestId;
    send({ ...message, requestId });
    // Made now, so that a refusal's stack shows who asked.
    requests.set(requestId, { resolve, reject, apply, refusal: new Error("Refused") });
  });
}

function answer({ requestId, result, error }) {
  const { resolve, reject, apply, refusal } = requests.get(requestId);
  requests.delete(requestId);
  if (error !== undefined) {
    refusal.stack = refusal.stack.replace(refusal.message, () => error);
    return reject(Object.assign(refusal, { message: error }));
  }
  try {
    resolve(apply(result));
  } catch (failure) {
    reject(failure);
  }
}

const dispatch = (message) => callLogged(`Receiving a ${message.type}`, () => handlers[message.type](message));

export function receive(text) {
  const message = JSON.parse(text);
  if (message.type === "welcome") onWelcome(Object.assign(session, message));
  else if (message.type === "reply") answer(message);
  else if (backlog) backlog.push(message);
  else dispatch(message);
}

/** Broadcasts that arrive during the boot wait until there are documents to apply them to. */
export function releaseBacklog() {
  const waiting = backlog;
  backlog = null;
  waiting.forEach(dispatch);
}
