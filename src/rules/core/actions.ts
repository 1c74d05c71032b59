import type { Glyph } from "./icons";
import { say, type Text } from "./text";

/** The group of the actions that are done to a target by fiat: nobody acts, and nothing is spent. */
export const RULING = "ruling";

/**
 * Everything about one action or ruling. Its id is its key in a ruleset's table, and its name is the phrase
 * `Action.<id>.name`.
 */
export interface ActionEntry<Planner, Situation> {
  /** Fills in the plan, and returns the resolver. Returns null if the plan can't get that far. */
  plan: Planner;
  /** Where the sheets list it. */
  group: string;
  /** What the sheets show, in the ruleset's own notation. The plan decides what is really spent. */
  cost?: string;
  /** A glyph, which the build draws as `action/<id>`, or the name of another icon, like `status/flying`. */
  icon: Glyph | string;
  /** Whether it is worth a button now. By default it always is. This never forbids the action. */
  offered?: (situation: Situation) => boolean;
  /** Only a GM gets its button. */
  forGM?: boolean;
  /** It can reach any actor of the world, with or without a token, and so needs no target to choose the ruleset. */
  everyone?: boolean;
}

/** An entry as shared code sees it. */
export interface ActionInfo {
  id: string;
  name: Text;
  /** What it does. Empty for a ruling. */
  text: Text;
  group: string;
  /** Empty where the sheets show none. */
  cost: Text;
  /** The name of one of the system's icons, like `action/aim`. */
  icon: string;
  /** Null if the icon is borrowed. */
  glyph: Glyph | null;
  forGM: boolean;
  everyone: boolean;
}

export interface OfferedAction extends ActionInfo {
  offered: boolean;
}

/** How a ruleset words what its actions do and cost. */
export type Wording = (id: string, cost: string) => Pick<ActionInfo, "text" | "cost">;

const UNWORDED: Wording = () => ({ text: "", cost: "" });

/** A table of entries, in the order in which the sheets list them. */
export class ActionTable<Entry extends ActionEntry<unknown, Situation>, Situation> {
  readonly actions: ActionInfo[];
  readonly #byId: Map<string, Entry>;

  constructor(entries: Record<string, Entry & ActionEntry<unknown, Situation>>, wording = UNWORDED) {
    this.#byId = new Map(Object.entries(entries));
    this.actions = [...this.#byId].map(([id, entry]) => {
      const { title, icon } = headingOf(id, entry);
      return {
        id,
        name: title,
        ...wording(id, entry.cost ?? ""),
        group: entry.group,
        icon,
        glyph: typeof entry.icon === "string" ? null : entry.icon,
        forGM: entry.forGM ?? false,
        everyone: entry.everyone ?? false,
      };
    });
  }

  get(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  offeredIn(situation: Situation): OfferedAction[] {
    return this.actions.map((action) => ({ ...action, offered: this.get(action.id)?.offered?.(situation) ?? true }));
  }
}

/** The title and icon with which the action's plan starts. */
export const headingOf = (id: string, { icon }: { icon: Glyph | string }): { title: Text; icon: string } => ({
  title: say(`Action.${id}.name`),
  icon: typeof icon === "string" ? icon : `action/${id}`,
});
