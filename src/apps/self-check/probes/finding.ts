import { language } from "../../../foundry/i18n";
import { isPlayed } from "../../../foundry/settings";
import { SYSTEM_ID } from "../../../foundry/system";
import { allDescriptors } from "../../../rulesets/registry";
import type { TestScene } from "../test-scene";
import { elementIn, has, same, type Trial, until } from "../check";
import { at, call, type Doc, docsAt } from "../loose";
import { untranslatedIn } from "../sheets";
import { dragEvent, enrich } from "./windows";

/** Calls the API, and returns the window that it opens. */
async function opened(testScene: TestScene, hook: string, name: string, ...args: unknown[]): Promise<HTMLElement> {
  const heard = testScene.hear(hook);
  await call(game, `system.api.${name}`, ...args);
  const app = await until(hook, () => heard[0]?.[0]);
  testScene.afterwards(() => call(app, "close", { animate: false }));
  const element = at(app, "element") as HTMLElement;
  same("untranslated", untranslatedIn(element), []);
  return element;
}

export const FINDING_PROBES: Record<string, Trial> = {
  async browser(testScene) {
    // The browser lists only the rulesets that the world plays.
    const played = allDescriptors().find(({ id }) => isPlayed(id));
    const actor = await testScene.actor({ type: played?.apps.creatures[0] });
    const element = await opened(testScene, "renderCompendiumBrowser", "browse", { actor });
    const row = await elementIn(element, `[data-uuid^="Compendium.${SYSTEM_ID}."]`);
    const carried = { text: "{}" };
    row.dispatchEvent(dragEvent("dragstart", carried));
    has(JSON.parse(carried.text), { type: "Item", uuid: row.dataset.uuid });
    await elementIn(element, ".jh-preview .jh-prose");
  },

  async builder(testScene) {
    const actor = await testScene.actor();
    const element = await opened(testScene, "renderCharacterBuilder", "build", actor);
    const card = await elementIn(element, "[data-do=role][data-identifier=guardsman]");
    card.focus();
    card.click();
    await until("render", () => !card.isConnected);
    same("activeElement", element.ownerDocument.activeElement?.id, card.id);
    // Deleting the actor closes the builder and discards its draft.
    await actor.delete();
    await until("close", () => !element.isConnected);
  },

  async guides(testScene) {
    const journals = (await call(game.packs.get(`${SYSTEM_ID}.rules-${language()}`), "getDocuments")) as Doc[];
    const [journal] = journals;
    const position = { width: 700 };
    await elementIn(await testScene.show(at(journal, "sheet"), { position }), ".journal-page-content .jh-guide");
    has(journal, { "sheet.position.width": position.width });
    const pages = journals.flatMap((each) => docsAt(each, "pages")).map((page) => at(page, "text.content"));
    const links = new Set(pages.join("").match(/@UUID\[[^\]]+]/g));
    const shown = await enrich([...links].join(" "));
    same("links", shown.querySelectorAll("a.content-link:not(.broken)").length, links.size);
  },

  async menus(testScene) {
    for (const key of ["welcome", "lifestyleTable"]) {
      const Menu = at(call(game, "settings.menus.get", `${SYSTEM_ID}.${key}`), "type") as new () => object;
      same(key, untranslatedIn(await testScene.show(new Menu())), []);
    }
  },
};
