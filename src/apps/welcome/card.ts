import { t } from "../../foundry/i18n";
import { onTableSettingChange } from "../../foundry/settings";
import { iconPath, SYSTEM_ID, templatePath } from "../../foundry/system";
import { allDescriptors, rulesetIds } from "../../rulesets/registry";
import { openGuide } from "../guides/open";
import { reportingInput } from "../text/format";
import { isRepeatClick, renderTemplate } from "../windows/base";
import { closestTo } from "../windows/dom";

const chosen = (): string => game.settings.get(SYSTEM_ID, "ruleset");

let choosing: Promise<unknown> = Promise.resolve();

async function importChosen(): Promise<void> {
  const { importStarter } = await import("./starter");
  await choosing;
  const imported = await reportingInput(importStarter());
  if (imported)
    ui.notifications.info(
      t(imported.added ? (imported.kept ? "Starter.restored" : "Starter.added") : "Starter.kept", { ...imported }),
    );
}

async function onClick(event: Event): Promise<void> {
  const button = closestTo(event, "button");
  if (!button || !game.user.isGM || isRepeatClick(event) || button.ariaBusy) return;
  const { ruleset, welcome, guide } = button.dataset;
  button.ariaBusy = "true";
  try {
    if (ruleset) await (choosing = game.settings.set(SYSTEM_ID, "ruleset", ruleset));
    else if (welcome === "import") await importChosen();
    else if (guide) await reportingInput(openGuide(guide));
  } finally {
    button.ariaBusy = null;
  }
}

onTableSettingChange(() => {
  // On v14 the chat or the welcome window may be detached into a browser window of its own.
  const windows = [...foundry.applications.instances.values()].flatMap((app) => (app.rendered ? app.element : []));
  const buttons = [document, ...windows].flatMap((root) => [
    ...root.querySelectorAll<HTMLElement>(".jh-welcome [data-ruleset]"),
  ]);
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.dataset.ruleset === chosen()));
});

/** Draws the welcome card, for the chat or for the window under Settings. */
export async function drawWelcome(): Promise<HTMLElement> {
  const icons = [
    ...allDescriptors().map(({ id, apps }) => ({ id, icon: apps.icon })),
    { id: "both", icon: "action/roll" },
  ];
  const choices = icons.map(({ id, icon }) => ({
    id,
    img: iconPath(icon),
    name: t(`Setting.ruleset.${id}`),
    about: t(`Welcome.about.${id}`),
    pressed: String(id === chosen()),
  }));
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate(templatePath("learning/welcome"), {
    icon: iconPath("action/attack"),
    choices,
    rulesets: rulesetIds().map((id) => ({ id, name: t(`Setting.ruleset.${id}`) })),
  });
  holder.addEventListener("click", (event) => void onClick(event));
  return holder;
}
