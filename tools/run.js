// The entry of every npm script. It and what it imports must load on a fresh clone, with no node_modules.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Junk Horizon needs Node.js 20.19 or newer; this is ${process.versions.node}.`);
  process.exit(1);
}

// Imported late, so that an old Node gets the message above instead of a crash.
const { runTask } = await import("./bootstrap/tasks.js");
const { runCommand } = await import("./lib/errors.js");

const [name = "", ...args] = process.argv.slice(2);
await runCommand(() => runTask(name, args));

export {};
