import { InputError, t, translate } from "../../foundry/i18n";
import { CONDITION_DURATIONS } from "../../rules/conditions/afflict";
import { AFFLICTIONS } from "../../rules/conditions/table";
import type { Options } from "../../rules/core/options";
import { say, signed, type Text } from "../../rules/core/text";
import { allDescriptors } from "../../rulesets/registry";
import { allApps } from "../rulesets";
import { diceName, parseWhole } from "../text/format";

/** What a `[[/kind words]]` in a text stands for. */
export interface Link {
  label: string;
  hint: string;
  /** A Font Awesome name, or an icon of the system's own like `status/prone`. */
  icon: string;
  action: string;
  options: Options;
  /** The id of a ruleset, if the link works only on that ruleset's creatures. */
  ruleset?: string | undefined;
  /** If set, it is rolled once, and gives the amount for every target. */
  formula?: string;
}

const MOST_ROUNDS = 999;
const DICE = /^([1-9]\d?)?[dдк]([1-9]\d{0,2})(?:([+-])(\d{1,3}))?$/;

const mistake = (key: string, word: string, choices: Text = ""): InputError =>
  new InputError(say(`Link.${key}`, { word, choices }));

function check([word = "", ...rest]: string[]): Link {
  const bonus = rest.length ? parseWhole(rest.join("")) : 0;
  if (bonus === null || Math.abs(bonus) > 99) throw mistake("badBonus", rest.join(" "));
  const owner = allDescriptors().find(({ apps }) => apps.check.ids.includes(word));
  if (!owner)
    throw mistake(
      "unknown",
      word,
      allApps().flatMap((apps) => apps.check.ids),
    );
  const { action, option, prefix, die } = owner.apps.check;
  const name = t("Action.check.of", { stat: say(`${prefix}.${word}`) });
  return {
    label: bonus ? `${name} ${signed(bonus)}` : name,
    hint: t("Link.rolls"),
    icon: die,
    action,
    options: { [option]: word, ...(bonus && { bonus }) },
    ruleset: owner.id,
  };
}

const amountOf =
  (action: string, icon: string, ruleset?: string) =>
  (words: string[]): Link => {
    const text = words.join("").replace("−", "-");
    const [dice, count = "1", faces, sign = "", plus = ""] = DICE.exec(text) ?? [];
    if (!dice && !/^\d{1,3}$/.test(words.join(" "))) throw mistake("badAmount", words.join(" "));
    const amount = dice ? diceName(Number(count), Number(faces)) + (plus && signed(Number(sign + plus))) : text;
    return {
      label: t(`Link.${action}`, { amount }),
      hint: t("Link.applies"),
      icon,
      action,
      options: dice ? {} : { amount: Number(text) },
      ...(dice && { formula: `${count}d${faces}${sign}${plus}` }),
      ruleset,
    };
  };

function condition([id = "", ...rest]: string[]): Link {
  if (!Object.hasOwn(AFFLICTIONS, id)) throw mistake("unknown", id, Object.keys(AFFLICTIONS));
  const word = rest.join(" ");
  const endings = CONDITION_DURATIONS.filter((each) => each !== "rounds");
  const until = endings.find((each) => each === word);
  const rounds = parseWhole(rest.join(",")) ?? 0;
  if (word && !until && (rounds < 1 || rounds > MOST_ROUNDS)) throw mistake("badDuration", word, endings);
  const name = say(`Status.${id}.name`);
  const lasts = until ? t(`Lasts.${until}`).toLowerCase() : rounds ? t("Link.rounds", { n: rounds }) : "";
  return {
    label: lasts ? t("Link.lasting", { what: name, lasts }) : translate(name),
    hint: `${t(`Status.${id}.text`)}\n${t("Link.applies")}`,
    icon: `status/${id}`,
    action: "afflict",
    options: { condition: id, ...(until ? { until } : rounds && { until: "rounds", rounds }) },
    ruleset: allDescriptors().find(({ apps }) => apps.links.conditions.includes(id))?.id,
  };
}

type Reader = (words: string[]) => Link;

const readersByKind = (): Map<string, Reader> =>
  new Map([
    ["check", check],
    ["condition", condition],
    ["damage", amountOf("damage", "droplet")],
    ["heal", amountOf("heal", "heart")],
    ...allDescriptors().flatMap(({ id, apps }) =>
      Object.entries(apps.links.amounts).map(([kind, icon]) => [kind, amountOf(kind, icon, id)] as const),
    ),
  ]);

/** Reads `[[/kind config]]`. Throws an InputError that names what it could not read. */
export function readLink(kind: string, config: string): Link {
  const readers = readersByKind();
  const read = readers.get(kind);
  if (!read) throw mistake("unknown", kind, [...readers.keys()]);
  return read(config.toLowerCase().split(/\s+/).filter(Boolean));
}
