import { t, warn } from "../../foundry/i18n";
import { parseFormula } from "../../rules/core/formula";
import { say, type Text } from "../../rules/core/text";
import { MAX_NUMBER } from "../../rules/core/limits";
import type { Context } from "../base";
import { parseWhole } from "../format";

/** One labelled input, for the `parts/control` template. */
export interface Control {
  name: string;
  label: string;
  kind: "text" | "formula" | "whole" | "select" | "checkbox" | "hidden";
  value: unknown;
  hint?: string;
  min?: number;
  max?: number;
  options?: { value: string; label: string; selected: boolean }[];
}

export interface Option {
  value: string;
  label: string;
}

/** Options whose labels are `<prefix>.<id>` in `lang/`; the empty id is `none`. */
export const optionsOf = (prefix: string, ids: readonly string[]): Option[] =>
  ids.map((value) => ({ value, label: t(`${prefix}.${value || "none"}`) }));

/** Makes controls for a document's stored values, never its derived ones: those would be saved back as the base. */
export function controlsFor(source: object) {
  const control = (kind: Control["kind"], name: string, key: string): Control => ({
    name,
    kind,
    label: t(`Label.${key}`),
    value: foundry.utils.getProperty(source, name),
  });
  return {
    text: (name: string, key: string) => control("text", name, key),
    hidden: (name: string): Control => ({
      name,
      kind: "hidden",
      label: "",
      value: foundry.utils.getProperty(source, name),
    }),
    formula: (name: string, key: string): Control => ({
      ...control("formula", name, key),
      hint: t("Label.formulaHint"),
    }),
    whole: (name: string, key: string, min = 0, max = MAX_NUMBER): Control => ({
      ...control("whole", name, key),
      min,
      max,
    }),
    checkbox: (name: string, key: string) => control("checkbox", name, key),
    select(name: string, key: string, options: Option[]): Control {
      const made = control("select", name, key);
      const current = typeof made.value === "string" || typeof made.value === "number" ? String(made.value) : "";
      // A stored value that the list doesn't know is kept, not silently swapped for the first.
      const all = options.some(({ value }) => value === current)
        ? options
        : [...options, { value: current, label: current }];
      return { ...made, options: all.map((option) => ({ ...option, selected: option.value === current })) };
    },
  };
}

export type Controls = ReturnType<typeof controlsFor>;

function mistakeIn({ value: text, dataset }: HTMLInputElement): Text | null {
  const field = dataset.label ?? "";
  if (dataset.check === "formula") return parseFormula(text) ? null : say("Input.notAFormula", { field, text });
  if (dataset.check === "name") return text.trim() ? null : say("Input.emptyName");
  const [number, min, max] = [parseWhole(text), Number(dataset.min), Number(dataset.max)];
  return number !== null && number >= min && number <= max ? null : say("Input.notWhole", { field, text, min, max });
}

/** The form's values, nested. A field that was emptied or makes no sense says why, and keeps its old value. */
export function readForm(form: HTMLFormElement, values: Context): Context {
  const checked = { ...values };
  for (const input of form.querySelectorAll<HTMLInputElement>("input[data-check]")) {
    const mistake = input.value === input.defaultValue ? null : mistakeIn(input);
    if (mistake) {
      warn(mistake);
      input.value = input.defaultValue;
    }
    if (input.name in checked)
      checked[input.name] = input.dataset.check === "whole" ? parseWhole(input.value) : input.value;
  }
  return foundry.utils.expandObject(checked) as Context;
}
