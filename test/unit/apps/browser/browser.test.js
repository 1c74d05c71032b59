import { expect, onTestFinished, test } from "vitest";
import { startWorld } from "../../../host/index.js";
import { classItemOf } from "../../play/class-item.js";
import { inBothVersions, textOf, warningsOf } from "../../play/table.js";
import { kitOf, windowOf } from "../windows.js";
import { LAYOUT } from "./layout.js";

function browserOf(table, client) {
  const browser = windowOf(table, client, ".jh-browser");
  const row = (name) => browser.all("[data-uuid]").find((each) => textOf(each.querySelector("b")) === name);
  return {
    ...browser,
    row,
    names: () => browser.texts("[data-uuid] b"),
    turnTo: (kind) => browser.click(`.jh-kinds [data-kind="${kind}"]`),
    add: (name, init) => browser.click(row(name).querySelector('[data-action="add"]'), init),
  };
}

async function browse(table, client, options) {
  await client.game.system.api.browse(options);
  await table.world.settle();
  return browserOf(table, client);
}

inBothVersions("the compendium browser", (setTable, version) => {
  test("Place enemies shows Horizon's NPCs without the characters and merchants of their page", async () => {
    const table = await setTable({ shop: { type: "merchant" } }, { players: [] });
    await table.gm.game.settings.set("junk-horizon", "ruleset", "horizon");
    const browser = await browse(table, table.gm, { kind: "npcs" });
    const sample = () => ["Soldier", "Captain Samira", "shop"].filter((name) => browser.row(name));
    expect(sample()).toEqual(["Soldier"]);
    await browser.choose("type", "merchant");
    expect(browser.names()).toEqual(["shop"]);
    await browser.choose("type", "");
    expect(sample()).toEqual(["Soldier", "Captain Samira", "shop"]);
  });

  test("offers the Kind filter only where one ruleset has several kinds on a page", async () => {
    const table = await setTable({}, { players: [] });
    const browser = await browse(table, table.gm, { kind: "gear" });
    await browser.choose("type", "ammunition");
    expect(browser.names()).toEqual(["Ammunition"]);
    for (const page of ["weapons", "bestiary", ""]) {
      await browser.turnTo(page);
      expect([browser.find('[name="type"]'), browser.names().length > 10]).toEqual([null, true]);
    }
  });

  test("names each stat of a Junk NPC in its preview", async () => {
    const table = await setTable({}, { players: [] });
    const browser = await browse(table, table.gm, { kind: "npcs", text: "krieg guardsman" });
    const facts = browser.all(".jh-preview dl > div").map(({ children }) => [...children].map(textOf));
    expect(Object.fromEntries(facts)).toMatchObject({ Combat: "5", Endurance: "3", "Pathos or Cuteness": "2" });
  });

  test("fault 12: finds ё as е and the other language's name, in any letter case, once each", async () => {
    const table = await setTable({}, { langs: { bob: "ru" } });
    for (const [client, gun, halo] of [
      [table.alice, "Machine Gun", "Fear Aura"],
      [table.bob, "Пулемёт", "Аура страха"],
    ]) {
      await table.click((await client.renderCompendia()).querySelector('[data-jh-open="browser"]'));
      const browser = browserOf(table, client);
      for (const text of ["пулемет", "ПУЛЕМЁТ", "mAcHiNe g"]) {
        await browser.type("text", text);
        expect(browser.names()).toEqual([gun]);
      }
      await browser.type("text", "radiant halo");
      expect(browser.names()).toEqual([halo]);
    }
  });

  test("filters, sorts and previews from the index, loading only the entry that is shown", async () => {
    const table = await setTable({});
    const browser = await browse(table, table.alice, { kind: "weapons" });
    await browser.choose("trait", "Trait.fire.name");
    await browser.choose("side", "equestria");
    expect(browser.names()).toEqual(["Dragon Breath Potion", "Paladin's Blade"]);
    await browser.click('[data-action="clear"]');
    await browser.choose("damage", "10");
    await browser.click('button[data-column="damage"]');
    expect(browser.texts('[data-uuid] [data-column="damage"]')).toEqual(["1d10+5", "2d10"]);
    await browser.click('button[data-column="damage"]');
    expect(browser.find('[aria-sort="descending"]').dataset.column).toBe("damage");
    expect(browser.text(".jh-preview")).toMatch(/Frag Grenade.*Фраг-граната.*Blast radius ?3.*Average damage ?11/);

    await browser.turnTo("powers");
    await browser.choose("threshold", "5");
    expect(browser.names()).toEqual(["Summon Token"]);
    await browser.type("text", "lasgun");
    await browser.click('.jh-nothing [data-action="kind"]');
    expect(browser.names()).toEqual(["Lasgun"]);
    expect(table.alice.game.packs.get("junk-horizon.weapons-en").size).toBeLessThan(8);
  });

  test("says which classes have an ability, and sorts and explains a range that is a formula", async () => {
    const table = await setTable({});
    const browser = await browse(table, table.alice, { kind: "ability" });
    const cell = (name, column) => browser.row(name).querySelector(`[data-column="${column}"] > span`);
    expect(textOf(cell("Flight", "givenBy"))).toBe("Battle Sister, Pegasus");
    await browser.turnTo("powers");
    await browser.click('button[data-column="range"]');
    const ranges = [...new Set(browser.texts('[data-uuid] [data-column="range"]'))];
    expect(ranges.filter((range) => range.includes("P"))).toEqual(["P/2", "P", "2P"]);
    expect(cell("Flash", "range").title).toBe("P: Pathos or Cuteness");
  });

  test("a sheet's Add button lists what the actor can use, says why not the rest, and adds once a double click", async () => {
    const table = await setTable({ w: { role: "winx", owner: "alice" } });
    const sheet = await table.openSheet(table.actor("w", table.alice));
    await table.click(sheet.querySelector('[data-action="browse"][data-kind="power"]'));
    const browser = browserOf(table, table.alice);
    expect(browser.names()).toContain("Bloom");
    expect(browser.names()).not.toContain("Wither");

    await browser.turnTo("weapons");
    expect(browser.names().filter((name) => /Autopistol|Hooves|Carbine|Hellgun|Lasgun/.test(name))).toEqual(["Lasgun"]);
    await browser.add("Lasgun");
    await browser.add("Lasgun", { detail: 2 });
    expect(kitOf(table.actor("w"))).toEqual(["lasgun held"]);
    expect([textOf(browser.row("Lasgun").querySelector(".jh-held")), browser.text(".jh-news")]).toEqual([
      "has 1",
      "w gets Lasgun.",
    ]);

    await browser.click('[name="usable"]');
    await browser.click(browser.row("Autopistol"));
    expect(browser.text(".jh-preview .jh-trouble")).toBe("No fairy can handle the recoil.");
    expect(browser.row("Carbine").querySelector('[data-action="add"]')).toBeNull();

    await browser.turnTo("classes");
    await browser.add("Witch");
    expect(classItemOf(table.actor("w")).name).toBe("Winx");
    expect(windowOf(table, table.alice, ".jh-builder").text('.jh-role-card[aria-pressed="true"] b')).toBe("Witch");
  });

  test("an injury is suffered, an NPC is imported, and an unlinked token keeps what it is given", async () => {
    const table = await setTable({ n: { entry: "soldier", at: [0, 0], linked: false } });
    const { gm } = table;
    gm.control(table.token("n"));
    const browser = await browse(table, gm, { text: "carbine" });
    await browser.add("Carbine");
    expect([kitOf(table.actor("n")), kitOf(table.bases.n)]).toEqual([["carbine held"], []]);

    const injury = await gm.game.system.api.find("injury-11");
    await browser.type("text", injury.name);
    await browser.add(injury.name);
    expect([table.actor("n").items.size, textOf(await gm.renderMessage(table.lastCard().id))]).toEqual([
      1,
      expect.stringContaining(injury.name),
    ]);

    await browser.type("text", "preacher");
    await browser.add("Preacher");
    expect(gm.game.actors.map(({ name }) => name)).toContain("Preacher");
    expect(browser.texts('[data-uuid] [data-column="source"]').sort()).toEqual(["NPCs", "This world"]);
    expect(browser.all(".jh-in-world").map((badge) => badge.closest("[data-uuid]").dataset.uuid)).toEqual([
      gm.game.actors.find(({ name }) => name === "Preacher").uuid,
    ]);
  });

  test("has a page for every subtype, and fits out a ship", async () => {
    const table = await setTable({ s: { entry: "ship-class-1" } });
    const { Item, Actor } = table.gm.window.CONFIG;
    const unlisted = (name, { dataModels }) => Object.keys(dataModels).filter((type) => !LAYOUT.sectionOf(name, type));
    expect([...unlisted("Item", Item), ...unlisted("Actor", Actor)]).toEqual([]);

    const sheet = await table.openSheet(table.actor("s"));
    await table.click(sheet.querySelector('[data-action="browse"][data-kind="shipWeapon"]'));
    const browser = browserOf(table, table.gm);
    await browser.add("Beam Lance");
    expect(kitOf(table.actor("s"))).toContain("beam-lance");
    await table.click(sheet.querySelector('[data-action="browse"][data-kind="module workshop"]'));
    expect(browser.names().filter((name) => /Workshop/.test(name))).toHaveLength(2);
    await browser.click('[name="usable"]');
    await browser.click(browser.row("Primitive Workshop"));
    expect(browser.text(".jh-preview .jh-trouble")).toMatch(/can't be fitted to a ship/);
    for (const { id: kind } of LAYOUT.pages) {
      await browser.turnTo(kind);
      await browser.click(browser.all("button[data-column]").at(-1));
      expect([kind, browser.text(".jh-preview h2")]).toEqual([kind, browser.names()[0]]);
    }
  });

  test("shows a player only what the player may see and the table plays, and follows the world as it changes", async () => {
    const table = await setTable({ g: { role: "guardsman", owner: "alice" } });
    const { gm, alice } = table;
    const browser = await browse(table, alice, { text: "soldier" });
    expect(browser.names()).toEqual([]);

    const name = "<b>Ёлка</b> of mine";
    const make = (level) => gm.window.Item.create({ name, type: "weapon", ownership: { default: level } });
    await browser.type("text", "елка");
    await make(1);
    const item = await make(2);
    await table.world.settle();
    expect(browser.names()).toEqual([name]);
    await item.delete();
    await table.world.settle();
    expect(browser.names()).toEqual([]);

    await browser.type("text", "pistol");
    await browser.choose("holder", table.uuids.g);
    expect(browser.names()).toContain("Rail Pistol");
    await gm.game.settings.set("junk-horizon", "ruleset", "junk");
    await table.world.settle();
    expect(browser.names()).toEqual(["Autopistol", "Bolt Pistol", "Laspistol"]);
    await table.actor("g").delete();
    await table.world.settle();
    browser
      .find('[name="text"]')
      .dispatchEvent(new alice.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await table.world.settle();
    expect(warningsOf(alice)).toEqual(["First choose whom to add it to, at the top of the browser."]);
    await expect(alice.game.system.api.browse({ kind: "spells" })).rejects.toThrow("spells");
  });

  test("lists the world's and modules' packs, and names one that can't be read", async () => {
    const pack = (name) => ({ name, label: name, type: "Item", documents: [{ name: `Zap ${name}`, type: "weapon" }] });
    const modules = [{ id: "arsenal", packs: [pack("guns"), pack("broken")] }];
    const world = await startWorld({ version, packs: [pack("mine")], modules });
    onTestFinished(() => world.close());
    const gm = await world.connect("gm");
    gm.game.packs.get("arsenal.broken").getIndex = () => Promise.reject(new gm.window.Error("No such file"));
    const table = { ...(await setTable({})), world };
    const browser = await browse(table, gm, { text: "zap" });
    expect(browser.names()).toEqual(["Zap guns", "Zap mine"]);
    expect(warningsOf(gm)).toEqual([expect.stringMatching(/“broken” could not be read.*No such file/)]);

    await gm.window.Item.create({ name: "Zap new", type: "power" }, { pack: "world.mine" });
    await browser.choose("source", "world");
    await world.settle();
    expect([browser.names(), gm.errors]).toEqual([["Zap mine", "Zap new"], []]);
  });
});
