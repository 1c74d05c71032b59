import { InputError, warn } from "../../foundry/i18n";
import { SYSTEM_ID, templatePath } from "../../foundry/system";
import { type StandingAnswers, standingOf } from "../../play/away/standing";
import { actorAt } from "../../play/snapshot/actors";
import { refusesWrites } from "../../play/upgrade/guard";
import { newQueue } from "../../play/writes/queue";
import { say } from "../../rules/core/text";
import { ownCharacters } from "../actions/own-character";
import { batched } from "../browser/watching";
import { BaseApplication, type Context, type RenderOptions } from "../windows/base";
import { watchHooks, writeHooks } from "../windows/hooks";
import { steady } from "../windows/steady";
import { mayLeaveAnswers } from "./answerers";
import { standingView } from "./standing-view";

/** A GM may leave answers for any player's character. */
const onOffer = (): Actor.Implementation[] =>
  [...ownCharacters(), ...game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)].filter(mayLeaveAnswers);

type Field = Pick<HTMLInputElement, "name" | "value" | "checked">;

function withField(standing: StandingAnswers, { name, value, checked }: Field): StandingAnswers {
  if (name === "onlyAway") return { ...standing, onlyAway: checked };
  if (name !== "friend") return { ...standing, choices: { ...standing.choices, [name]: value } };
  const others = standing.friends.filter((ref) => ref !== value && actorAt(ref));
  return { ...standing, friends: checked ? [...others, value] : others };
}

/** So that two quick ticks don't both start from the same list. */
const oneSaveAtATime = newQueue();

class StandingWindow extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    id: "jh-standing",
    classes: ["junk-horizon", "jh-standing"],
    position: { width: 420, height: "auto" },
    window: { title: "JH.Away.Standing.title", icon: "fa-solid fa-clipboard-check" },
  };

  static override PARTS = { answers: { template: templatePath("away/standing"), scrollable: [".jh-away-body"] } };

  ref = "";
  #stopWatching: (() => void) | undefined;

  protected override async _prepareContext(): Promise<Context> {
    const actor = actorAt(this.ref);
    if (!mayLeaveAnswers(actor)) return {};
    const actors = [...new Set([...onOffer(), actor])];
    const others = actors.map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.ref }));
    return { ...(await standingView(actor)), actors: others.length > 1 && others };
  }

  async #save({ name, value, checked }: Field): Promise<void> {
    const actor = actorAt(this.ref);
    if (name === "actor") this.ref = value;
    else if (actor && !refusesWrites())
      await oneSaveAtATime(() => {
        const standing = withField(standingOf(actor), { name, value, checked });
        return actor.update({ flags: { [SYSTEM_ID]: { standing } } } as never);
      });
    await this.render();
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = batched(() => void (this.rendered && this.render()));
    this.#stopWatching = watchHooks(writeHooks("Actor", "Token"), redraw);
    this.element.addEventListener("change", ({ target }) => void this.#save(target as HTMLInputElement));
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = String(context.accent);
    this.setPosition();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}

let app: StandingWindow | undefined;

export async function showStanding(given?: Actor.Implementation): Promise<void> {
  if (given && !mayLeaveAnswers(given)) throw new InputError(say("Away.Standing.notYours"));
  const actor = given ?? onOffer()[0];
  if (!actor) {
    warn(say("Away.Standing.nobody"));
    return;
  }
  app ??= new StandingWindow();
  app.ref = actor.uuid;
  await app.render({ force: true });
}
