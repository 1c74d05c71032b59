import { InputError, t } from "../../foundry/i18n";
import { onTableSettingChange } from "../../foundry/settings";
import { templatePath } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { ownCharacter } from "../actions/own-character";
import { keepKeysInPanes } from "../keyboard/panes";
import { Placer } from "../placing/placer";
import { isUnshared, sharedWithPlayers } from "../sheets/sharing";
import { accentOf, reportingInput } from "../text/format";
import {
  BaseApplication,
  type Context,
  isRepeatClick,
  type RenderOptions,
  renderTemplate,
  showSheet,
} from "../windows/base";
import { closestTo } from "../windows/dom";
import { steady } from "../windows/steady";
import { add, buy } from "./adding";
import { Finder } from "./finder";
import { type Layout, loadLayout } from "./layout";
import { entryAt, Library } from "./library";
import type { Listing } from "./listing";
import { previewOf } from "./preview";
import { columnsView, filtersView, firstRowAt, holdersView, holdsItems, pagesView, ROW_HEIGHT, rowsView } from "./view";
import { batched, type Changed, watchEntries } from "./watching";

export interface BrowseOptions {
  /** The actor that Add gives items to. By default, the selected token's actor or the user's own character. */
  actor?: Actor.Implementation | null;
  /** The id of the page to open, or a subtype that it lists. Only the first word counts. */
  kind?: string;
  text?: string;
}

const ROWS = templatePath("browser/rows");
const RESULTS = ["kinds", "list", "status"];
const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
const GRID_STEPS: Record<string, number> = { ...KEY_STEPS, End: Infinity, Home: -Infinity };

const ownActor = (): Actor.Implementation | null | undefined => canvas.tokens?.controlled[0]?.actor ?? ownCharacter();

export class CompendiumBrowser extends steady(BaseApplication) {
  static override DEFAULT_OPTIONS = {
    id: "jh-browser",
    tag: "form",
    classes: ["junk-horizon", "jh-browser"],
    position: { width: 1040, height: 680 },
    window: { title: "JH.Browser.title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    actions: {
      kind(this: CompendiumBrowser, _event: MouseEvent, { dataset }: HTMLElement): void {
        this.#finder.turnTo(dataset.kind ?? "");
        this.#searchAnew(["filters"]);
      },
      sort(this: CompendiumBrowser, _event: MouseEvent, { dataset }: HTMLElement): void {
        this.#finder.sortBy(dataset.column ?? "");
        this.#searchAnew();
      },
      clear(this: CompendiumBrowser): void {
        this.#finder.clear();
        this.#searchAnew(["search", "filters"]);
      },
      select(this: CompendiumBrowser, _event: MouseEvent, row: HTMLElement): void {
        this.#select(this.#listingAt(row));
      },
      async add(this: CompendiumBrowser, event: MouseEvent, button: HTMLElement): Promise<void> {
        if (!isRepeatClick(event)) await this.#add(this.#listingAt(button) ?? this.#finder.selected);
      },
      async buy(this: CompendiumBrowser, event: MouseEvent): Promise<void> {
        if (!isRepeatClick(event) && this.#finder.selected) await buy(this.#finder, this.#finder.selected);
      },
      async place(this: CompendiumBrowser, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (!isRepeatClick(event)) await this.#place(!!dataset.pointing);
      },
      async takeBack(this: CompendiumBrowser, event: MouseEvent): Promise<void> {
        if (isRepeatClick(event)) return;
        await this.#report(this.#placer.takeBack());
        // The button that had the focus is gone.
        if (!this.#placer.takeBackLabel) this.#searchBox?.focus();
      },
      async share(this: CompendiumBrowser): Promise<void> {
        const entry = await entryAt(this.#finder.selected?.uuid ?? "");
        if (isUnshared(entry)) await entry?.update(sharedWithPlayers());
      },
      async openEntry(this: CompendiumBrowser): Promise<void> {
        showSheet(await entryAt(this.#finder.selected?.uuid ?? ""));
      },
    },
  };

  // The search box is drawn once, so that it keeps its caret.
  static override PARTS = {
    search: { template: templatePath("browser/search") },
    holder: { template: templatePath("browser/holder") },
    kinds: { template: templatePath("browser/kinds"), scrollable: [""] },
    filters: { template: templatePath("browser/filters") },
    list: { template: templatePath("browser/list"), templates: [ROWS] },
    status: { template: templatePath("browser/status") },
    preview: { template: templatePath("browser/preview"), templates: [templatePath("browser/placing")] },
  };

  static #only: CompendiumBrowser | undefined;

  static {
    onTableSettingChange((key) => {
      if (key === "ruleset" && CompendiumBrowser.#only) CompendiumBrowser.#only.#redraw();
    });
  }

  static async open({ actor, kind = "", text = "" }: BrowseOptions): Promise<void> {
    const [word = ""] = kind.trim().split(/\s+/);
    const layout = await loadLayout();
    const page = word && layout.pageNamed(word)?.id;
    if (page === undefined) throw new InputError(say("Refusal.unknown", { id: word }));
    const browser = (CompendiumBrowser.#only ??= new CompendiumBrowser(layout));
    const [finder, holder] = [browser.#finder, actor === undefined ? ownActor() : actor];
    finder.clear();
    finder.turnTo(page);
    if (word === "npcs") finder.keepToNpcs();
    finder.text = text;
    finder.actor = holder?.isOwner && holdsItems(holder) ? holder : undefined;
    finder.usableOnly = !!actor;
    browser.#startAtTop();
    await browser.render({ force: true });
    browser.#searchBox?.focus();
  }

  readonly #finder: Finder;
  readonly #library: Library;
  readonly #placer = new Placer();
  #scrollTop = 0;
  #firstRow = 0;
  /** The outcome of the last Add or placing. */
  #news = "";
  #stopWatching: (() => void) | undefined;

  constructor(layout: Layout) {
    super();
    this.#finder = new Finder(layout);
    this.#library = new Library(layout, ["Item", "Actor"]);
  }

  get #grid(): HTMLElement | null {
    return this.element.querySelector(".jh-results");
  }

  get #searchBox(): HTMLElement | null {
    return this.element.querySelector("[name=text]");
  }

  protected override async _prepareContext({ parts = [] }: RenderOptions): Promise<Context> {
    const finder = this.#finder;
    const wants = (part: string): boolean => parts.includes(part);
    if (wants("list")) {
      finder.refresh(await this.#library.listings());
      this.#scrollTop = Math.min(this.#scrollTop, finder.found.length * ROW_HEIGHT);
      this.#firstRow = firstRowAt(this.#scrollTop);
    }
    const { text, found, actor, usableOnly, isFiltered, counts, page } = finder;
    return {
      text,
      usableOnly,
      isFiltered,
      hasActor: !!actor,
      news: this.#news,
      takeBack: wants("status") && this.#placer.takeBackLabel,
      rowHeight: ROW_HEIGHT,
      count: t("Browser.count", { n: found.length }),
      isPlayer: !game.user.isGM,
      rowCount: found.length + 1,
      elsewhere:
        page && !found.length && !counts.get(page) && counts.get("")
          ? t("Browser.elsewhere", { n: counts.get("") ?? 0 })
          : "",
      holders: wants("holder") && holdersView(finder),
      kinds: wants("kinds") && pagesView(finder),
      filters: wants("filters") && filtersView(finder),
      ...(wants("list") && { columns: columnsView(finder), ...rowsView(finder, this.#firstRow) }),
      preview: wants("preview") && (await previewOf(finder, this.#placer)),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#stopWatching = watchEntries((entry, isDeleted) => {
      if (this.#notice(entry, isDeleted)) this.#redraw();
    });
    element.addEventListener("input", ({ target }) => this.#filter(target as HTMLInputElement, true));
    element.addEventListener("change", ({ target }) => this.#filter(target as HTMLInputElement, false));
    keepKeysInPanes(element);
    element.addEventListener("keydown", (event) => this.#press(event));
    element.addEventListener("dragstart", (event) => {
      const listing = this.#listingAt(event.target as Element);
      if (listing)
        event.dataTransfer?.setData("text/plain", JSON.stringify({ type: listing.documentName, uuid: listing.uuid }));
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = accentOf(this.#finder.actor);
    const grid = this.#grid;
    if (!grid || !options.parts?.includes("list")) return;
    grid.scrollTop = this.#scrollTop;
    grid.addEventListener("scroll", () => void this.#scrolled(grid), { passive: true });
    this.#markSelected();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#library.forgetAll();
  }

  /** Takes note of a changed document. Returns whether the browser must be redrawn. */
  #notice({ uuid, pack, parent }: Changed, isDeleted: boolean): boolean {
    const finder = this.#finder;
    const holder = finder.actor?.uuid;
    if ((isDeleted && uuid === holder) || !finder.actor?.isOwner) finder.actor = undefined;
    if (!parent) this.#library.forget(pack);
    return !parent || [uuid, parent.uuid].includes(holder ?? "");
  }

  #startAtTop(): void {
    this.#scrollTop = 0;
    this.#finder.selected = undefined;
    this.#news = "";
  }

  #searchAnew(more: string[] = []): void {
    this.#startAtTop();
    void this.#showResults(more);
  }

  /** The preview may have to wait for the server, so it comes after the list. */
  async #showResults(more: string[]): Promise<void> {
    await this.render({ parts: [...RESULTS, ...more] });
    this.#showPreview();
  }

  readonly #redraw = batched(() => void this.render({ parts: ["holder", "filters", ...RESULTS, "preview"] }));

  readonly #showPreview = batched(() => void this.render({ parts: ["preview"] }));

  #filter(control: HTMLInputElement, isTyping: boolean): void {
    const { name, value, checked } = control;
    const finder = this.#finder;
    if (this.#placer.read(control) || isTyping !== (name === "text")) return;
    // Marks the text as saved, or `steady` would hold back redraws while the box has the focus.
    if (isTyping) control.defaultValue = value;
    if (name === "usable") finder.usableOnly = checked;
    else if (name === "holder") finder.actor = game.actors.find(({ uuid }) => uuid === value);
    else if (name === "text") finder.text = value;
    else finder.chosen[name] = value;
    this.#searchAnew(isTyping ? [] : ["holder", "filters"]);
  }

  async #scrolled(grid: HTMLElement): Promise<void> {
    if (!grid.isConnected) return;
    const first = firstRowAt((this.#scrollTop = grid.scrollTop));
    if (first === this.#firstRow) return;
    this.#firstRow = first;
    const html = await renderTemplate(ROWS, rowsView(this.#finder, first));
    const body = grid.querySelector(".jh-result-rows");
    if (!body || first !== this.#firstRow || grid !== this.#grid) return;
    body.outerHTML = html;
    this.#markSelected();
  }

  #listingAt(element: Element): Listing | undefined {
    const uuid = element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return uuid ? this.#finder.found.find((each) => each.uuid === uuid) : undefined;
  }

  #markSelected(): void {
    const grid = this.#grid;
    grid?.removeAttribute("aria-activedescendant");
    for (const row of grid?.querySelectorAll<HTMLElement>("[data-uuid]") ?? []) {
      const selected = row.dataset.uuid === this.#finder.selected?.uuid;
      row.setAttribute("aria-selected", String(selected));
      if (selected) grid?.setAttribute("aria-activedescendant", row.id);
    }
  }

  #select(listing: Listing | undefined): void {
    if (!listing || listing === this.#finder.selected) return;
    this.#finder.selected = listing;
    this.#markSelected();
    this.#showPreview();
  }

  #step(by: number): void {
    const [{ found, selected }, grid] = [this.#finder, this.#grid];
    if (!selected || !grid) return;
    const index = Math.max(0, Math.min(found.length - 1, found.indexOf(selected) + by));
    // The column headings cover one row's height at the top of the grid.
    const [top, bottom] = [index * ROW_HEIGHT, (index + 2) * ROW_HEIGHT - grid.clientHeight];
    grid.scrollTop = Math.min(top, Math.max(grid.scrollTop, bottom));
    this.#select(found[index]);
    void this.#scrolled(grid);
  }

  #press(event: KeyboardEvent): void {
    if (event.key === "Enter" && closestTo(event, "#jh-place-count")) {
      event.preventDefault();
      if (!event.repeat) void this.#place(false);
    }
    const inGrid = event.target === this.#grid;
    if (event.isComposing || (!inGrid && event.target !== this.#searchBox)) return;
    const step = (inGrid ? GRID_STEPS : KEY_STEPS)[event.key];
    if (step || event.key === "Enter") event.preventDefault();
    if (step) this.#step(step);
    else if (event.key === "Enter" && !event.repeat) void this.#addSelected();
  }

  /** Adds the selected entry after any pending render, since the list may lag behind the typing. */
  async #addSelected(): Promise<void> {
    await this.render({ parts: ["status"] });
    await this.#add(this.#finder.selected);
  }

  async #add(listing: Listing | undefined): Promise<void> {
    if (!listing) return;
    this.#select(listing);
    await this.#report(add(this.#finder, listing));
  }

  async #place(isPointing: boolean): Promise<void> {
    const listing = this.#finder.selected;
    if (!listing || !this.#finder.layout.isNpc(listing)) return;
    await this.#report(this.#placer.place(listing.uuid, listing.name, isPointing ? this.element : undefined));
  }

  async #report(task: Promise<string>): Promise<void> {
    this.#news = (await reportingInput(task)) ?? "";
    await this.render({ parts: ["status"] });
  }
}
