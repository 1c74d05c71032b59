import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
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
  const importModule = moduleLoader(context);
  const { session, reportError } = await importModule(join(CLIENT_CODE, "session.js"));
  const { receive, welcomed } = await importModule(join(CLIENT_CODE, "connection.js"));
  collectRejections(window, reportError);

  let online = true;
  const link = server.connect(user, (text) => traffic.later(() => online && receive(text)));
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
    send: (text) => online && traffic.later(() => link.receive(text)),
    readText: async (url) => readFileSync(fileAt(url), "utf8"),
    importModule: (url) => importModule(fileAt(url)),
  });

  function disconnect() {
    if (!online) return;
    online = false;
    traffic.later(link.close);
    close();
  }

  try {
    await welcomed;
    const { boot } = await importModule(join(CLIENT_CODE, "boot.js"));
    return { window, controls: await boot(), disconnect };
  } catch (error) {
    disconnect();
    throw error;
  }
}
