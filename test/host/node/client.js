import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { isWrite } from "../server/server.js";
import { moduleLoader } from "./module-loader.js";
import { collectRejections } from "./rejections.js";
import { openWindow } from "./window.js";

const CLIENT_CODE = join(import.meta.dirname, "../client");

// Parsing a template is slow and its result holds no state, so all clients share it.
const templateSpecs = new Map();

function templateSpec(source) {
  if (!templateSpecs.has(source)) {
    templateSpecs.set(source, new Function(`return ${Handlebars.precompile(source, { preventIndent: true })}`)());
  }
  return templateSpecs.get(source);
}

/** Boots one user's client in a window of its own, through `ready`. */
export async function startClient({ server, traffic, user, lang, storage }) {
  const { window, context, close } = openWindow({ traffic, onError: (error) => reportError(error) });
  const importModule = moduleLoader(context, () => new Promise((resolve) => traffic.later(resolve)));
  const { session, reportError } = await importModule(join(CLIENT_CODE, "session.js"));
  const { receive, welcomed } = await importModule(join(CLIENT_CODE, "connection.js"));
  collectRejections(window, reportError);

  let online = true;
  let writesLeft = Infinity;
  const [up, down] = [traffic.channel(), traffic.channel()];
  const deliver = (text) => down.send(() => online && receive(text));
  const link = server.connect(user, deliver, () => down.send(disconnect));
  const handlebars = Handlebars.create();
  const fileAt = (url) => {
    const file = server.system.fileAt(url);
    if (!file) throw new Error(`The file ${url} does not exist`);
    return file;
  };
  Object.assign(session, {
    lang,
    storage,
    handlebars,
    compileTemplate: (source) => handlebars.template(templateSpec(source)),
    send: (text) => online && up.send(() => arrive(text)),
    readText: async (url) => readFileSync(fileAt(url), "utf8"),
    importModule: (url) => importModule(fileAt(url)),
  });

  window.fetch = async (url) => new Response(await session.readText(url));

  function arrive(text) {
    const counts = writesLeft < Infinity && isWrite(JSON.parse(text));
    if (!counts || writesLeft > 0) link.receive(text);
    if (!counts || --writesLeft > 0) return;
    link.close();
    disconnect();
  }

  const faults = {
    isOnline: () => online,
    holdIncoming: down.hold,
    holdOutgoing: up.hold,
    dropAfterWrites: (count) => void (writesLeft = count),
  };

  function disconnect() {
    if (!online) return;
    online = false;
    up.send(link.close);
    close();
  }

  try {
    await welcomed;
    const { boot } = await importModule(join(CLIENT_CODE, "boot.js"));
    const { tokenControls } = await importModule(join(CLIENT_CODE, "core-tools.js"));
    return { window, controls: Object.assign(await boot(), tokenControls, faults, { importModule }), disconnect };
  } catch (error) {
    disconnect();
    throw error;
  }
}
