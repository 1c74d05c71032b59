// The journal of recaps, with a page for each battle.
import { inform, InputError, t } from "../../foundry/i18n";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { battleById } from "../../play/chronicle/battles";
import { readStockWeapons } from "../../play/transcript/weapons";
import { refusesWrites } from "../../play/upgrade/guard";
import { newQueue } from "../../play/writes/queue";
import { documentAt } from "../../play/writes/writes";
import { say } from "../../rules/core/text";
import type { Application } from "../windows/base";
import { recapOf } from "./page";

/** The journal has a fixed id, so that it is found under any name and in any folder. */
const JOURNAL_ID = "junkHorizonRecap";
const SORT_STEP = 100_000;

const journalNow = () => documentAt(`JournalEntry.${JOURNAL_ID}`) as unknown as JournalEntry | null;

const pageOf = (battle: string) => journalNow()?.pages.find((page) => flagsOf(page).battle === battle);

async function addPage(id: string): Promise<void> {
  const battle = battleById(id);
  if (!battle) throw new InputError(say("Recap.forgotten"));
  await readStockWeapons();
  const { sides, content } = await recapOf(battle);
  // Another tab may have been quicker.
  if (pageOf(id)) return;
  const journal = journalNow();
  const pages = journal?.pages.contents ?? [];
  const n = Math.max(0, ...pages.map((page) => Number(flagsOf(page).number) || 0)) + 1;
  const page = {
    name: t(sides.length ? "Recap.titleWith" : "Recap.title", { n, sides }),
    type: "text",
    text: { content },
    sort: Math.max(0, ...pages.map(({ sort }) => sort)) + SORT_STEP,
    flags: { [SYSTEM_ID]: { battle: id, number: n } },
  };
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { _id: JOURNAL_ID, name: t("Recap.journal"), ownership, pages: [page] };
  if (journal) await journal.createEmbeddedDocuments("JournalEntryPage", [page as never]);
  else await JournalEntry.create(data as never, { keepId: true });
  if (!pageOf(id)) throw new InputError(say("Recap.notSaved"));
  inform(say("Recap.made", { journal: journalNow()?.name ?? "" }));
}

const oneAtATime = newQueue();

/** Opens the battle's page, and first writes it if there is none. A page that exists is left as the GM has edited it. */
export const showRecap = (battle: string): Promise<void> =>
  oneAtATime(async () => {
    if (!pageOf(battle) && !refusesWrites()) await addPage(battle);
    const options = { force: true, pageId: pageOf(battle)?.id };
    if (options.pageId) await (journalNow()?.sheet as Application | null | undefined)?.render(options);
  });
