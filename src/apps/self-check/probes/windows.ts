import { t } from "../../../foundry/i18n";
import { iconPath, SYSTEM_ID, templatePath } from "../../../foundry/system";
import { BaseApplication, type Context, type RenderOptions, renderTemplate } from "../../windows/base";
import { ONLY_CHANGED, skippingUnchanged } from "../../windows/unchanged-parts";
import { openDialog } from "../../dialog/open";
import { elementIn, has, same, Skipped, type Trial, until } from "../check";
import { at, call, type Doc, docsAt } from "../loose";
import { untranslatedIn } from "../sheets";

const PART = { template: templatePath("self-check/probe") };

export class ProbeWindow extends BaseApplication {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: [SYSTEM_ID],
    window: { title: "JH.SelfCheck.title" },
    actions: {
      count(this: ProbeWindow): void {
        this.clicks++;
      },
    },
  };

  static override PARTS = { first: PART, second: PART };

  clicks = 0;

  readonly firstRenders: boolean[] = [];

  protected override _prepareContext(options: RenderOptions): Promise<Context> {
    this.firstRenders.push(!!options.isFirstRender);
    return Promise.resolve({ clicks: this.clicks });
  }
}

/** A drag or drop event whose `dataTransfer` reads and writes `data.text`. */
export function dragEvent(type: string, data: { text: string }): Event {
  const dataTransfer = { getData: () => data.text, setData: (_: string, text: string) => (data.text = text) };
  return Object.assign(new Event(type, { bubbles: true, cancelable: true }), { dataTransfer });
}

export const enrich = async (html: string, options: object = {}): Promise<HTMLElement> =>
  Object.assign(document.createElement("div"), {
    innerHTML: await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options),
  });

export const WINDOW_PROBES: Record<string, Trial> = {
  async windows(testScene) {
    class Titled extends ProbeWindow {
      override get title(): string {
        return "jhProbe";
      }

      isFirstOnly = false;

      protected override _replaceHTML(parts: Record<string, HTMLElement>, ...rest: [HTMLElement, RenderOptions]): void {
        const given = Object.entries(parts).filter(([id]) => id === "first" || !this.isFirstOnly);
        super._replaceHTML(Object.fromEntries(given), ...rest);
      }
    }
    const app = new Titled({ classes: ["jh-probe"] });
    const element = await testScene.show(app);
    has(await elementIn(element, ".window-title"), { textContent: "jhProbe" });
    same("classes", element.matches(`form.application.${SYSTEM_ID}.jh-probe`), true);
    same("instances", call(foundry.applications, "instances.get", app.id) === app, true);
    (await elementIn(element, ".window-content [data-action=count]")).click();
    await app.render({ parts: ["second"] });
    same(
      "parts",
      [...element.querySelectorAll("output")].map(({ textContent }) => textContent),
      ["0", "1"],
    );
    same("isFirstRender", app.firstRenders, [true, false]);
    app.isFirstOnly = true;
    app.clicks++;
    await app.render();
    const shownIn = (part: string) => element.querySelector(`[data-application-part=${part}] output`)?.textContent;
    same("_replaceHTML", ["first", "second"].map(shownIn), ["2", "1"]);
    app.setPosition();
    const submit = new Event("submit", { cancelable: true });
    element.dispatchEvent(submit);
    same("submit", submit.defaultPrevented, true);
    await call(app, "close", { animate: false });
    await app.render();
    same("closed", [app.rendered, element.isConnected], [false, false]);
  },

  async "unchanged-parts"(testScene) {
    const app = new (skippingUnchanged(ProbeWindow))();
    const element = await testScene.show(app);
    const drawn = await elementIn(element, "output");
    await app.render({ ...ONLY_CHANGED });
    same("_preRender", drawn.isConnected, true);
    app.clicks++;
    await app.render({ ...ONLY_CHANGED });
    has(await elementIn(element, "output"), { textContent: "1" });
  },

  async frameless(testScene) {
    const app = new ProbeWindow({ tag: "aside", window: { frame: false, positioned: false } });
    await app.close();
    const element = await testScene.show(app);
    same("parentElement", element.parentElement === document.body, true);
    same("header", element.querySelector(".window-header"), null);
  },

  async keyboard(testScene) {
    const button = await elementIn(await testScene.show(new ProbeWindow({ tag: "div" })), "[data-action=count]");
    button.focus();
    const key = { key: "Tab", code: "Tab", bubbles: true, cancelable: true };
    const reached = ["keydown", "keyup"].map((type) => button.dispatchEvent(new KeyboardEvent(type, key)));
    same("Tab", reached, [true, true]);
  },

  async selection(testScene) {
    const actor = await testScene.actor();
    const element = await testScene.show(at(actor, "sheet"));
    const field = "input[name=name]";
    const input = (await elementIn(element, field)) as HTMLInputElement;
    input.focus();
    input.setSelectionRange(1, 3);
    const drawn = testScene.hear("renderActorSheetV2");
    await actor.update({ system: { wounds: 1 } });
    await until("render", () => drawn.length);
    const focused = element.ownerDocument.activeElement;
    same("activeElement", focused === element.querySelector(field), true);
    has(focused, { selectionStart: 1, selectionEnd: 3 });
    // Text that is still being typed outlasts a redraw too.
    const box = focused as HTMLInputElement;
    box.value = "jhProbe";
    const before = drawn.length;
    await actor.update({ system: { wounds: 2 } });
    await until("render", () => drawn.length > before);
    has(element.ownerDocument.activeElement, { name: "name", value: "jhProbe" });
    box.value = box.defaultValue;
  },

  async templates() {
    await foundry.applications.handlebars.loadTemplates([PART.template]);
    const html = await renderTemplate(PART.template, { clicks: 1, on: true, off: false });
    const { children } = Object.assign(document.createElement("div"), { innerHTML: html });
    const input = children[0]?.querySelector("input");
    has(input, { checked: true, disabled: true, value: "true", title: t("SelfCheck.title") });
  },

  async styles(testScene) {
    if (!document.styleSheets.length) throw new Skipped("notShown");
    const element = await testScene.show(new ProbeWindow());
    same("theme", !!element.closest(".theme-light,.theme-dark"), true);
    const { paddingTop, fontFamily } = getComputedStyle(await elementIn(element, ".window-content"));
    same("paddingTop", paddingTop, "0px");
    same("fonts", (await document.fonts.load(`1em ${fontFamily}`)).length > 0, true);
    await Object.assign(new Image(), { src: iconPath("action/character") }).decode();
  },

  async "action-dialog"(testScene) {
    const { actor } = await testScene.token(await testScene.actor());
    const [opened, cards] = [testScene.hear("renderActionDialog"), testScene.hear(`${SYSTEM_ID}.act`)];
    await openDialog({ by: actor.uuid, action: "check", options: { stat: "combat" }, dice: () => [5] });
    const dialog = await until("renderActionDialog", () => opened[0]?.[0]);
    testScene.afterwards(() => call(dialog, "close", { animate: false }));
    const element = at(dialog, "element") as HTMLElement;
    same("untranslated", untranslatedIn(element), []);
    const choices = await elementIn(element, ".jh-pane > .jh-choices");
    await call(dialog, "render", { parts: ["choices"] });
    same("isConnected", choices.isConnected, false);
    await elementIn(element, ".jh-pane > .jh-choices");
    (await elementIn(element, "button[type=submit]")).click();
    await until("card", () => cards.length);
  },

  async "drag-and-drop"(testScene) {
    const actor = await testScene.actor();
    const rendered = testScene.hear("renderActorSheetV2");
    const element = await testScene.show(at(actor, "sheet"));
    same("renderActorSheetV2", rendered[0]?.[1] === element, true);
    const gun = (await call(game, "system.api.find", "lasgun")) as Doc;
    const carried = { text: JSON.stringify({ type: "Item", uuid: gun.uuid }) };
    has(call(foundry.applications, "ux.TextEditor.implementation.getDragEventData", dragEvent("drop", carried)), {
      uuid: gun.uuid,
    });
    (await elementIn(element, ".tab")).dispatchEvent(dragEvent("drop", carried));
    const item = await until("items", () => docsAt(actor, "items")[0]);
    const row = await elementIn(element, `.draggable[draggable=true][data-item-id="${item.id}"]`);
    row.dispatchEvent(dragEvent("dragstart", carried));
    await until("dragstart", () => carried.text.includes(item.uuid));
  },

  async editor(testScene) {
    const item = await testScene.create("Item", { type: "gear", system: { description: "<p>a</p>" } });
    const element = await testScene.show(at(item, "sheet"));
    const editor = await elementIn(element, "prose-mirror");
    has(editor, { value: "<p>a</p>", name: "system.description" });
    for (const part of ["button.toggle", ".editor-content>p"]) await elementIn(editor, part);
    same("toggled", editor.hasAttribute("toggled"), true);
    same("open", !!at(editor, "open"), false);
    (await elementIn(editor, "button.toggle")).click();
    await until("open", () => at(editor, "open"));
    same("editImage", !!at(item, "sheet.options.actions.editImage"), true);
  },

  async confirm(testScene) {
    const opened = testScene.hear("renderDialogV2");
    const answer = foundry.applications.api.DialogV2.confirm({ window: { title: t("SelfCheck.title") } });
    const dialog = await until("renderDialogV2", () => opened[0]?.[0]);
    testScene.afterwards(() => call(dialog, "close", { animate: false }));
    (await elementIn(at(dialog, "element") as HTMLElement, "[data-action=yes]")).click();
    same("confirm", await answer, true);

    const typed = foundry.applications.api.DialogV2.prompt({
      window: { title: t("SelfCheck.title") },
      content: `<input type="checkbox" name="a" value="b" checked>`,
      ok: {
        callback: (_event: Event, { form }: HTMLButtonElement) =>
          form?.querySelector<HTMLInputElement>("input:checked")?.value,
      },
    });
    const prompt = await until("renderDialogV2", () => opened[1]?.[0]);
    testScene.afterwards(() => call(prompt, "close", { animate: false }));
    (await elementIn(at(prompt, "element") as HTMLElement, "[data-action=ok]")).click();
    same("prompt", await typed, "b");
  },

  async directories(testScene) {
    const tabs = { compendium: "renderCompendiumDirectory", actors: "renderActorDirectory" };
    for (const [tab, hook] of Object.entries(tabs)) {
      const heard = testScene.hear(hook);
      await call(ui, `${tab}.render`);
      const element = (await until(hook, () => heard[0]?.[1])) as HTMLElement;
      await elementIn(element, ".header-actions");
      if (tab === "compendium") await elementIn(element, `[data-pack^="${SYSTEM_ID}."]`);
    }
  },

  async enrichers(testScene) {
    const enrichers = CONFIG.TextEditor.enrichers as object[];
    const seen: unknown[] = [];
    const given: unknown[] = [];
    const enricher = (_match: unknown, options: unknown) => {
      given.push(options);
      return Promise.resolve(document.createElement("mark"));
    };
    const config = {
      id: "jh-probe",
      pattern: /@jhProbe/g,
      enricher,
      onRender: (element: unknown) => seen.push(element),
    };
    enrichers.push(config);
    testScene.afterwards(() => enrichers.splice(enrichers.indexOf(config), 1));
    const holder = await enrich("<p>@jhProbe</p>", { rollData: { a: 1 }, relativeTo: testScene.scene });
    has(given, { "0.rollData.a": 1, "0.relativeTo.id": testScene.scene.id });
    (await testScene.show(new ProbeWindow())).append(holder);
    await elementIn((await until("onRender", () => seen[0])) as HTMLElement, "mark");
  },

  async journals(testScene) {
    const pages = ["first", "second"].map((name) => ({ name, type: "text", text: { content: `<p>${name}</p>` } }));
    const journal = await testScene.create("JournalEntry", { pages });
    const page = docsAt(journal, "pages").find((each) => at(each, "name") === "second");
    await elementIn(await enrich(`@UUID[${page?.uuid ?? ""}]`), `a.content-link[data-uuid="${page?.uuid ?? ""}"]`);
    const element = await testScene.show(at(journal, "sheet"), { pageId: page?.id });
    await until("pageId", () => element.querySelector(".journal-page-content")?.textContent.includes("second"));
  },

  async tooltips(testScene) {
    const anchor = await elementIn(await testScene.show(new ProbeWindow()), "[data-action=count]");
    testScene.afterwards(() => call(game, "tooltip.deactivate"));
    anchor.setAttribute("data-tooltip-text", "<b>a</b>");
    call(game, "tooltip.activate", anchor);
    has(game, { "tooltip.tooltip.textContent": "<b>a</b>" });
  },
};
