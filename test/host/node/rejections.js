// Node reports unhandled rejections to the process. Each client has its own Promise, which identifies the client.
const reporters = new WeakMap();

function route(reason, promise) {
  const report = reporters.get(Object.getPrototypeOf(promise));
  if (report) report(reason);
  else if (process.listeners("unhandledRejection").findLast((listener) => listener.routesClients) === route) {
    // Listening has switched off Node's and the test runner's own handling, so any other rejection is rethrown,
    // unless it belongs to a client of another copy of this module.
    if (promise instanceof Promise) throw reason;
  }
}
route.routesClients = true;

export function collectRejections(window, report) {
  reporters.set(window.Promise.prototype, report);
  if (!process.listeners("unhandledRejection").includes(route)) process.on("unhandledRejection", route);
}
