import { flagsOf, SYSTEM_ID } from "../../../foundry/system";
import { has, same, type Trial } from "../check";
import { at, type Doc, docsAt } from "../loose";

const CONTENT = '<div class="jh-a jh-b"><p>a</p><table><tbody><tr><td>b</td></tr></tbody></table></div>';

export const RECAP_PROBES: Record<string, Trial> = {
  /** A journal keeps the id that it is given, and a page added to it keeps its flags and its `div`'s classes. */
  async recap(testScene) {
    const _id = foundry.utils.randomID();
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const journal = await testScene.create("JournalEntry", { _id, ownership }, { keepId: true });
    same("fromUuidSync", foundry.utils.fromUuidSync(`JournalEntry.${_id}`) === (journal as unknown), true);
    const page = {
      name: "a",
      type: "text",
      sort: 7,
      text: { content: CONTENT },
      flags: { [SYSTEM_ID]: { number: 1 } },
    };
    await journal.createEmbeddedDocuments("JournalEntryPage", [page]);
    const [made] = docsAt(journal, "pages.contents") as [Doc];
    has(made, { sort: 7, "text.content": CONTENT });
    same("flags", flagsOf({ flags: at(made, "flags") as object }), { number: 1 });
  },
};
