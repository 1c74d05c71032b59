import { DialogV2 } from "../client/apps/dialog.js";
import { game, onChange, ui } from "../client/globals.js";
import { escapeHTML } from "../client/utils.js";
import { choices, choose, OPTIONS } from "./choices.js";
import { button, h, select } from "./dom.js";
import { label } from "./labels.js";

function chooser(name) {
  const options = OPTIONS[name].map((value) => [value, label(value)]);
  const onchange = ({ target }) => choose(name, target.value);
  return h("label", {}, h("span", {}, label(name)), select(options, choices[name], { "data-switch": name, onchange }));
}

async function resetTable() {
  const content = `<p>${label("resetQuestion")}</p>`;
  if (!(await DialogV2.confirm({ window: { title: label("reset") }, content }))) return;
  const response = await fetch("reset", { method: "POST" });
  if (!response.ok) ui.notifications.error(escapeHTML(await response.text()));
}

// A player's Apply on an enemy needs a GM, and here that is one more tab.
function absentGMNotice() {
  const href = `?${new URLSearchParams({ ...choices, user: "gm" })}`;
  const link = h("a", { href, target: "_blank" }, label("openGM"));
  const notice = h("span", { class: "table-no-gm" }, `${label("noGM")}. `, link);
  const update = () => (notice.hidden = game.users.activeGM !== null);
  onChange((topic) => topic === "presence" && update());
  update();
  return notice;
}

export function buildToolbar() {
  return h(
    "header",
    { class: "table-toolbar" },
    h("strong", {}, game.system.title),
    h("span", { class: "table-subtitle" }, `${label("title")}, ${label("standIn")}${game.release.generation}`),
    absentGMNotice(),
    Object.keys(OPTIONS).map(chooser),
    button("rotate-left", label("reset"), resetTable, { "data-action": "resetTable" }),
  );
}
