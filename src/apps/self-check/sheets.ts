import { SYSTEM_ID } from "../../foundry/system";
import type { TestScene } from "./test-scene";
import { type Check, elementIn, has, same, until } from "./check";
import { at, call, type Doc, docsAt } from "./loose";

/** The data of one compendium entry of that type, or none, so that the sheet has something to show. */
async function sampleOf(name: string, type: string): Promise<object[]> {
  for (const pack of docsAt(game, "packs")) {
    if (pack.documentName !== name || at(pack, "metadata.packageName") !== SYSTEM_ID) continue;
    const row = docsAt(pack, "index").find((each) => at(each, "type") === type);
    if (row) return [{ ...((await call(pack, "getDocument", at(row, "_id"))) as Doc).toObject(), folder: null }];
  }
  return [];
}

export const untranslatedIn = ({ outerHTML }: HTMLElement): string[] => outerHTML.match(/\b(JH|TYPES)\.[\w.-]+/g) ?? [];

async function trySheet(testScene: TestScene, document: Doc): Promise<void> {
  const sheet = at(document, "sheet");
  const element = await testScene.show(sheet);
  same("classList", element.classList.contains(SYSTEM_ID), true);
  same("untranslated", untranslatedIn(element), []);
  for (const { dataset } of element.querySelectorAll<HTMLElement>("[data-action=tab]")) {
    (await elementIn(element, `[data-action=tab][data-tab=${dataset.tab ?? ""}]`)).click();
    await elementIn(element, `.tab.active[data-tab=${dataset.tab ?? ""}]`);
  }

  // Renaming must change nothing else, except that a copy of a stock item gets an identifier of its own.
  const { identifier, basedOn, ...system } = document.toObject().system as Record<string, unknown>;
  const name = (await elementIn(element, "input[name=name]")) as HTMLInputElement;
  name.value = document.id;
  name.dispatchEvent(new Event("change", { bubbles: true }));
  await until("name", () => at(document, "name") === document.id);
  for (const [key, value] of Object.entries(system)) has(document.toObject(), { [`system.${key}`]: value });
  await call(sheet, "close", { animate: false });
}

/** A check for each subtype, which opens the sheets of a blank document and of a compendium entry. */
export function sheetChecks(): Check[] {
  return ["Actor", "Item"].flatMap((name) =>
    Object.keys(at(CONFIG, `${name}.dataModels`) as object)
      // Leaves out modules' subtypes, which are named `<module>.<type>`.
      .filter((type) => !type.includes("."))
      .map((type) => ({
        group: "sheets" as const,
        id: `${name}.${type}`,
        title: game.i18n.localize(`TYPES.${name}.${type}`),
        async trial(testScene: TestScene) {
          for (const data of [{ type }, ...(await sampleOf(name, type))])
            await trySheet(testScene, await testScene.create(name, data));
        },
      })),
  );
}
