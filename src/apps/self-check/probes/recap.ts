import { flagsOf, SYSTEM_ID } from "../../../foundry/system";
import { has, same, type Trial } from "../check";
import { docsAt } from "../loose";

const CONTENT = '<div class="jh-a jh-b"><p>a</p><table><tbody><tr><td>b</td></tr></tbody></table></div>';

export const RECAP_PROBES: Record<string, Trial> = {
  /** A journal keeps the id that it is given, and a page, made with it or added later, keeps its flags and its `div`'s classes. */
  async recap(testScene) {
    const _id = foundry.utils.randomID();
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const page = {
      name: "a",
      type: "text",
      sort: 7,
      text: { content: CONTENT },
      flags: { [SYSTEM_ID]: { number: 1 } },
    };
    const journal = await testScene.create("JournalEntry", { _id, ownership, pages: [page] }, { keepId: true });
    same("fromUuidSync", foundry.utils.fromUuidSync(`JournalEntry.${_id}`) === (journal as unknown), true);
    await journal.createEmbeddedDocuments("JournalEntryPage", [page]);
    has(journal, { "pages.size": 2 });
    for (const made of docsAt(journal, "pages.contents")) {
      has(made, { sort: 7, "text.content": CONTENT });
      same("flags", flagsOf(made), { number: 1 });
    }
  },
};
