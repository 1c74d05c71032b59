import { templatePath, writeOwnFlags } from "../../foundry/system";
import { inWriteQueue } from "../../play/writes/queue";
import { batched } from "../browser/watching";
import { drawCard } from "../cards/draw";
import { BaseApplication, type Context, type RenderOptions } from "../windows/base";
import { watchHooks, writeHooks } from "../windows/hooks";
import { steady } from "../windows/steady";
import { newsCards, newsView, turnsDue } from "./news-view";
import { openStanding } from "./open";
import { catchUp, hasNewRefusal, hasTurnPassed, marksNow } from "./seen";

/** A token that is shown or hidden decides what the news may say. */
const HOOKS = [...writeHooks("ChatMessage", "Combat", "Combatant", "Token"), "updateUser", "userConnected"];

/** "Since you were here": what waits for the user, and what has happened. */
class NewsWindow extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    id: "jh-news",
    classes: ["junk-horizon", "jh-news"],
    position: { width: 460, height: "auto", top: 60, left: 570 },
    window: { title: "JH.Away.News.title", icon: "fa-solid fa-envelope-open-text" },
    actions: {
      async show(this: NewsWindow, _event: MouseEvent, { dataset: { id = "" } }: HTMLElement): Promise<void> {
        this.#shown = id === this.#shown ? "" : id;
        await this.render();
      },
      standing: (): Promise<void> => openStanding(),
      async done(this: NewsWindow): Promise<void> {
        await this.close();
      },
    },
  };

  static override PARTS = { news: { template: templatePath("away/news"), scrollable: [".jh-away-body"] } };

  #shown = "";
  #cards = new Map<string, HTMLElement | null>();
  #stopWatching: (() => void) | undefined;

  protected override async _prepareContext(): Promise<Context> {
    const view = await newsView(this.#shown);
    const cards = new Map<string, HTMLElement | null>();
    for (const id of view.cards) cards.set(`waiting.${id}`, await this.#draw(id));
    this.#cards = cards.set(`shown.${this.#shown}`, await this.#draw(this.#shown));
    return view;
  }

  async #draw(id: string): Promise<HTMLElement | null> {
    const message = game.messages.get(id);
    return message ? drawCard(message) : null;
  }

  /** The cards go in before the part is shown, so that it keeps its height and its scroll. */
  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    for (const holder of parts.news?.querySelectorAll<HTMLElement>("[data-holds]") ?? [])
      holder.append(this.#cards.get(holder.dataset.holds ?? "") ?? "");
    super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = watchHooks(
      HOOKS,
      batched(() => void (this.rendered && this.render())),
    );
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.setPosition();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    catchUp();
    void writeOwnFlags({ seen: marksNow() });
  }
}

let app: NewsWindow | undefined;

export async function openNews(): Promise<void> {
  await (app ??= new NewsWindow()).render({ force: true });
}

/** For a GM it waits for the queued presses and the turns, which are a part of the news. */
export async function openIfNews(): Promise<void> {
  const hasNews = async (): Promise<boolean> =>
    newsCards().length > 0 || hasNewRefusal() || (hasTurnPassed() && (await turnsDue()).length > 0);
  if (await inWriteQueue(hasNews)) await openNews();
  else catchUp();
}
