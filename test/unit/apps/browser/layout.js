import { Layout } from "../../../../src/apps/browser/layout.ts";
import { SECTIONS as HORIZON_SECTIONS } from "../../../../src/apps/horizon/browser/sections.ts";
import { FILTERS as JUNK_FILTERS } from "../../../../src/apps/junk/browser/filters.ts";
import { SECTIONS as JUNK_SECTIONS } from "../../../../src/apps/junk/browser/sections.ts";

/** The browser's pages and filters, without the parts of the rulesets that need Foundry. */
export const LAYOUT = new Layout(
  new Map([
    ["junk", { sections: JUNK_SECTIONS, filters: JUNK_FILTERS, paths: [] }],
    ["horizon", { sections: HORIZON_SECTIONS, filters: [], paths: [] }],
  ]),
);
