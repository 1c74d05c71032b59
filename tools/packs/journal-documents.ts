import { type Edition, type PackDocument, stats } from "./documents.ts";
import type { Journal } from "./journals.ts";
import { sectionsOf, type Sources } from "./markup.ts";
import type { Translate } from "./phrases.ts";
import { RULE_TABLES } from "./rule-tables/all.ts";
import type { Source } from "./source.ts";

const HTML_FORMAT = 1;
const INHERIT = -1;

/** Links lead to the packs of the journal's own language. */
function sourcesOf({ packs, journals, manifest }: Source, { language }: Edition, t: Translate): Sources {
  const targets = new Map(
    [...packs, ...journals].flatMap(([folder, members]) =>
      members.map(({ identifier, id, name }) => {
        const uuid = `Compendium.${manifest.id}.${folder}-${language}.${manifest.folders.get(folder)}.${id}`;
        return [identifier, { uuid, name: name[language] }] as const;
      }),
    ),
  );
  return {
    table: (name) => (Object.hasOwn(RULE_TABLES, name) ? RULE_TABLES[name]?.({ packs, language, t }) : undefined),
    phrase: t,
    link(identifier, label) {
      const target = targets.get(identifier);
      return target && `@UUID[${target.uuid}]{${label ?? target.name}}`;
    },
  };
}

export function toJournalDocument(journal: Journal, source: Source, edition: Edition, t: Translate): PackDocument {
  const { language, manifest } = edition;
  const sources = sourcesOf(source, edition, t);
  const pages = journal.pages.map((page, index) => {
    const sections = sectionsOf(page.text[language], page.location.at("text", language), sources).map(
      (html) => `<div>${html}</div>`,
    );
    const content = `<div class="${manifest.id} jh-guide${journal.screen ? " jh-screen" : ""}">${sections.join("")}</div>`;
    return {
      _id: page.id,
      _key: `!journal.pages!${journal.id}.${page.id}`,
      _stats: stats(edition),
      name: page.name[language],
      type: "text",
      title: { show: !journal.screen, level: 1 },
      text: { format: HTML_FORMAT, content },
      sort: index + 1,
      ownership: { default: INHERIT },
      flags: {},
    };
  });
  return {
    _id: journal.id,
    _key: `!journal!${journal.id}`,
    _stats: stats(edition),
    name: journal.name[language],
    pages,
    folder: null,
    sort: 0,
    ownership: { default: 0 },
    flags: { [manifest.id]: { identifier: journal.identifier } },
  };
}
