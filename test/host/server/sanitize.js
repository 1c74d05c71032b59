import { stripActiveMarkup } from "../common/markup.js";
import { getProperty, setProperty } from "../common/objects.js";

const CORE_HTML_FIELDS = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};

/** Cleans the core HTML fields, and those that the manifest declares for the subtype, in place. */
export function sanitize(manifest, documentName, type, data) {
  const declared = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, stripActiveMarkup(html));
  }
}
