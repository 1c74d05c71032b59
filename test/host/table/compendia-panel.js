import { DialogV2 } from "../client/apps/dialog.js";
import { directories, listBuilders } from "../client/apps/directories.js";
import { game } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { session } from "../client/session.js";
import { escapeHTML } from "../client/utils.js";
import { entryRow, fill, h, hint } from "./dom.js";
import { label } from "./labels.js";

// The host has no sheet for a roll table, so its rows are only listed.
function showTable({ name, results }) {
  const rows = results.contents
    .sort((a, b) => a.range[0] - b.range[0])
    .map(({ range, name, description }) => {
      return `<tr><th>${[...new Set(range)].join("–")}</th><td><b>${escapeHTML(name)}</b> ${description}</td></tr>`;
    });
  const content = `<table>${rows.join("")}</table>`;
  return DialogV2.prompt({ window: { title: name }, position: { width: 520 }, content, ok: { label: "HOST.Close" } });
}

async function openEntry(pack, id) {
  const entry = await pack.getDocument(id);
  if (entry?.documentName === "RollTable") await showTable(entry);
  else await entry?.sheet?.render({ force: true });
}

function packSection(pack) {
  const list = h("ul", { class: "plain" });
  const entries = pack.index.contents.sort((a, b) => a.name.localeCompare(b.name, i18n.lang));
  const row = (entry) => entryRow(entry, pack.documentName, () => openEntry(pack, entry._id));
  const attributes = { "data-pack": pack.collection, ontoggle: () => fill(list, entries.map(row)) };
  return h("details", attributes, h("summary", {}, pack.title, h("small", {}, String(entries.length))), list);
}

function sections() {
  const packs = game.packs.filter(({ visible }) => visible);
  const folders = session.manifest.packFolders ?? [];
  const folderOf = (pack) => folders.find((folder) => folder.packs?.includes(pack.metadata.name));
  const inLanguage = (folder) => Number(folder.packs?.some((name) => name.endsWith(`-${i18n.lang}`)) ?? false);
  return [...folders.toSorted((a, b) => inLanguage(b) - inLanguage(a)), undefined].flatMap((folder) => [
    folder && h("h2", {}, folder.name),
    ...packs.filter((pack) => folderOf(pack) === folder).map(packSection),
  ]);
}

listBuilders.compendium = () => sections().filter(Boolean);

export const buildCompendia = () => [hint(label("compendiaHint")), directories.compendium.element];
