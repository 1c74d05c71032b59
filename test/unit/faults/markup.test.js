// Everything that a user can name is named with markup, and every window is then opened and pressed.
import { expect, test } from "vitest";
import { languageOf } from "../../tiers.js";
import { inBothVersions } from "../play/table.js";
import { apiOf, SYSTEM_ID } from "./state.js";

/** It would break out of an attribute, a text area or a list, if anything let it. */
const MARKUP = `Zz"'></textarea></select><u data-leak>z</u>`;
const AS_PROSE = `<p>${MARKUP.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;
const WORDING = { name: MARKUP, description: MARKUP };

const CAST = {
  soldier: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun", "ammunition"] },
  witch: { role: "witch", at: [1, 0], kit: ["fairy-wand", "chameleon"] },
  tank: { entry: "chimera", at: [0, 2] },
  bank: { entry: "rampart", at: [4, 0] },
  explorer: { type: "explorer", owner: "alice", at: [0, 9], kit: ["pistol", "far-sight", "medkit", "flight-suit"] },
  npc: { entry: "soldier", at: [1, 9] },
  ship: { type: "ship", owner: "alice", at: [9, 9], kit: ["mass-driver", "sick-bay"] },
  raider: { type: "ship", at: [11, 9] },
  cart: { type: "transport", at: [0, 10] },
};

/** Collects every way in which the markup was read as HTML, or was escaped twice, on that client's page. */
function watch(client) {
  const { document, MutationObserver } = client.window;
  const leaks = new Set();
  const asHTML = (html) => Object.assign(document.createElement("div"), { innerHTML: html });
  const inspect = (element) => {
    const all = [element, ...element.querySelectorAll("*")];
    const tips = all.flatMap(({ dataset }) => dataset?.tooltip ?? dataset?.tooltipHtml ?? []);
    for (const each of [...all, ...tips.flatMap((tip) => [...asHTML(tip).querySelectorAll("*")])]) {
      const shown = [each.children.length ? "" : each.textContent, each.title, each.ariaLabel].join();
      const isEditor = each.closest("prose-mirror textarea");
      if (each.hasAttribute("data-leak") || (shown.includes("&lt;") && !isEditor))
        leaks.add((each.parentElement ?? each).outerHTML.slice(0, 300));
    }
    return element.textContent.includes(MARKUP) || all.some(({ value }) => value === MARKUP);
  };
  const added = (records) => records.flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node.tagName));
  const observer = new MutationObserver((records) => added(records).forEach(inspect));
  observer.observe(document.body, { childList: true, subtree: true });
  return {
    /** Whether the markup is there to be read, as text. */
    shows: inspect,
    leaks() {
      for (const { message } of client.notifications) inspect(asHTML(message));
      return [...leaks];
    },
  };
}

async function nameEverything(table) {
  const { game, window } = table.gm;
  const prose = { description: AS_PROSE, translations: [{ lang: "ru", ...WORDING }] };
  for (const type of Object.keys(window.CONFIG.Item.dataModels))
    await window.Item.create({ name: MARKUP, type, system: { ...prose, identifier: `own-${type}` } });
  for (const name of Object.keys(CAST)) {
    const actor = table.actor(name);
    const crew = Object.fromEntries(Object.keys(actor.system.crew ?? {}).map((post) => [post, table.uuids.explorer]));
    const aboard = name === "ship" ? { crew, berths: [{ ref: table.uuids.npc, place: MARKUP }] } : {};
    await actor.update({ name: MARKUP, system: { ...prose, ...aboard, course: MARKUP, flaw: { text: MARKUP } } });
    await actor.updateEmbeddedDocuments(
      "Item",
      actor.items.map(({ id }) => ({ _id: id, name: MARKUP, system: prose })),
    );
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: MARKUP }]);
    await table.token(name).update({ name: MARKUP });
  }
  await table.scene.update({ name: MARKUP });
  await game.users.get(table.alice.game.user.id).update({ name: MARKUP });
  await game.settings.set(SYSTEM_ID, "playersSeeDarkness", true);
  await table.world.settle();
}

inBothVersions("markup in names and notes", (setTable, version) => {
  async function open() {
    const table = await setTable(CAST, { langs: { gm: languageOf(version) } });
    await nameEverything(table);
    return { table, page: watch(table.gm) };
  }

  /** Says yes to an action's dialog, and closes every window that the press opened. */
  async function press(table, button) {
    const before = [...table.gm.apps];
    await table.click(button);
    const roll = table.dialog(table.gm)?.querySelector("[type=submit]");
    if (roll) await table.click(roll);
    for (const app of table.gm.apps.filter((each) => !before.includes(each))) await app.close();
  }

  test("stays text on every sheet, in what its buttons open, and on the cards that they post", async () => {
    const { table, page } = await open();
    await table.startCombat(["soldier", "explorer", "ship"]);
    const pressed = new Set();
    const targets = { soldier: "witch", witch: "soldier", explorer: "npc", ship: "raider" };
    for (const name of Object.keys(CAST)) {
      const actor = table.actor(name);
      table.gm.target(...(targets[name] ? [table.token(targets[name])] : []));
      const sheet = await table.openSheet(actor);
      expect(page.shows(sheet), name).toBe(true);
      const kindOf = ({ dataset }) =>
        [actor.type === "npc" ? "explorer" : actor.type, dataset.action, dataset.do].join();
      const next = () =>
        [...sheet.querySelectorAll(".window-content button[data-action]")].find(
          (button) => !pressed.has(kindOf(button)) && !button.dataset.do?.startsWith("end-"),
        );
      for (let button = next(); button; button = next()) {
        pressed.add(kindOf(button));
        await press(table, button);
      }
      await actor.sheet.close();
    }
    for (const item of table.gm.game.items) {
      expect(page.shows(await table.openSheet(item)), item.type).toBe(true);
      await item.sheet.close();
    }
    await table.act(table.gm, null, "damage", { target: "soldier", amount: 14 });
    await table.act(table.gm, null, "name-wound", { target: "soldier", text: MARKUP });
    await table.turn(table.gm);

    let naming = 0;
    for (const { id } of table.gm.game.messages)
      naming += page.shows((await table.gm.renderMessage(id)).querySelector(".jh-card"));
    expect(page.shows(await table.gm.renderTracker())).toBe(true);
    expect(page.leaks()).toEqual([]);
    expect([pressed.size > 60, naming > 10]).toEqual([true, true]);
  });

  test("stays text in the browser, the builder, the welcome card and the settings' windows", async () => {
    const { table, page } = await open();
    const { game } = table.gm;
    const latest = async (opening) => {
      await opening;
      await table.world.settle();
      return table.gm.apps.at(-1);
    };
    const browser = await latest(apiOf(table.gm).browse({ actor: table.actor("soldier") }));
    await table.type(browser.element.querySelector("[name=text]"), "Zz", "input");
    await table.click(browser.element.querySelector('[data-action="kind"][data-kind=""]'));
    const rows = () => browser.element.querySelectorAll('[data-action="select"]');
    expect(rows().length).toBeGreaterThan(4);
    for (let row = 0; row < rows().length; row++) {
      await table.click(rows()[row]);
      expect(page.shows(browser.element.querySelector(".jh-preview"))).toBe(true);
    }
    await table.type(browser.element.querySelector("[name=text]"), MARKUP, "input");
    await browser.close();

    for (const actor of [table.actor("witch"), table.actor("explorer"), null]) {
      const builder = await latest(apiOf(table.gm).build(actor));
      const steps = () => builder.element.querySelectorAll('.jh-build-steps [data-action="step"]');
      for (let step = 0; step < steps().length; step++) await table.click(steps()[step]);
      expect(page.shows(builder.element)).toBe(true);
      await builder.close();
    }

    const menus = [...game.settings.menus.values()].filter(({ namespace }) => namespace === SYSTEM_ID);
    expect(menus.length).toBeGreaterThan(2);
    for (const { type: Menu } of menus) await (await latest(new Menu().render({ force: true }))).close();
    const welcome = await table.gm.window.ChatMessage.create({
      flags: { [SYSTEM_ID]: { welcome: true } },
      content: "-",
      speaker: { alias: MARKUP },
    });
    expect(page.shows(await table.gm.renderMessage(welcome.id))).toBe(true);
    expect(page.leaks()).toEqual([]);
  });

  test("stays text in warnings, in a limited sheet, and in a card that a player has forged", async () => {
    const { table, page } = await open();
    const players = watch(table.alice);
    await table.actor("witch").update({ ownership: { default: 1 } });
    await table.world.settle();
    expect(players.shows(await table.openSheet(table.actor("witch", table.alice)))).toBe(true);
    await table.act(table.alice, "witch", "aim");
    expect(table.alice.notifications).toHaveLength(1);

    const weapon = table.item("soldier", "lasgun").id;
    const card = await table.act(table.alice, "soldier", "attack", {
      with: weapon,
      target: "witch",
      dice: { check: [3], damage: [6] },
    });
    const line = { text: MARKUP, tone: MARKUP, verdict: MARKUP, details: [MARKUP], wound: { ref: MARKUP, id: MARKUP } };
    const terms = [{ label: MARKUP, dice: [{ faces: MARKUP, result: MARKUP }] }];
    const heading = { title: MARKUP, subtitle: MARKUP, cost: MARKUP, icon: MARKUP, target: MARKUP };
    await card.update({ system: { heading, lines: [{ ...line, terms }] } });
    await apiOf(table.alice).apply(card);
    await table.press(table.gm, card, "apply");
    expect(page.shows(table.gm.window.document.querySelector("dialog"))).toBe(true);
    expect(page.shows(await table.gm.renderMessage(card.id))).toBe(true);
    expect([page.leaks(), players.leaks()]).toEqual([[], []]);
  });

  test("is found by this sweep when something does let it through", async () => {
    const { table, page } = await open();
    table.gm.window.Hooks.on("renderActorSheetV2", ({ document }, element) => {
      element.insertAdjacentHTML("beforeend", `<p>${document.name}</p>`);
    });
    await table.openSheet(table.actor("bank"));
    expect(page.leaks()).not.toEqual([]);
  });
});
