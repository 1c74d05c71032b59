import { inform, InputError, t, translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { FORMATS } from "../../play/transcript/formats";
import { type PostOptions, type PostSource, writePost } from "../../play/transcript/post";
import { isPartLength, PART_LENGTHS } from "../../play/transcript/splitting";
import { LANGUAGES } from "../../play/transcript/translator";
import { say, type Text } from "../../rules/core/text";
import { parseWhole } from "../text/format";
import { BaseApplication, type Context, type RenderOptions } from "../windows/base";
import { closestTo } from "../windows/dom";
import { watchHooks, writeHooks } from "../windows/hooks";
import { rememberedOptions, rememberOptions } from "./remembered";

/** A step is several writes, and a number is several keys. */
const REDRAW_MS = 150;
const WATCHED = writeHooks("ChatMessage", "Token", "Actor", "ActiveEffect", "Combat");

/** The length as typed: 0 for an empty box, and null for what is no length. */
function readLength(typed: string): number | null {
  const n = typed.trim() ? parseWhole(typed.replace(/(?<=\d)[,.'](?=\d{3}\s*$)/, "")) : 0;
  return n === 0 || isPartLength(n) ? n : null;
}

class PostWindow extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    id: "jh-post-window",
    classes: ["junk-horizon", "jh-post-window"],
    position: { width: 680, top: 40, left: 140 },
    window: { title: "JH.Post.title", icon: "fa-solid fa-feather-pointed" },
    actions: {
      async copy(this: PostWindow, _event: MouseEvent, button: HTMLElement): Promise<void> {
        const n = Number(button.dataset.index);
        const [text, of] = [this.#parts[n] ?? "", this.#parts.length];
        await game.clipboard.copyPlainText(text);
        this.#copied.add(text);
        button.closest("li")?.classList.add("jh-copied");
        inform(say(of > 1 ? "Post.copiedPart" : "Post.copied", { n: n + 1, of }));
      },
    },
  };

  static override PARTS = {
    choices: { template: templatePath("post/choices") },
    preview: { template: templatePath("post/preview"), scrollable: [".jh-post-parts"] },
  };

  #sources: PostSource[] = [];
  #source: PostSource | undefined;
  #options = rememberedOptions();
  /** What is in the box for the length, while that is no length. */
  #badLength = "";
  #parts: string[] = [];
  #trouble: Text = "";
  #copied = new Set<string>();
  #readings = 0;
  #redraw: ReturnType<typeof setTimeout> | undefined;
  #stopWatching: (() => void) | undefined;

  async show(sources: PostSource[], chosen = sources[0]): Promise<void> {
    [this.#sources, this.#source, this.#badLength] = [sources, chosen, ""];
    this.#copied.clear();
    await this.#read();
    await this.render({ force: true });
    this.#stopWatching ??= watchHooks(WATCHED, () => this.#refreshSoon());
    this.element.querySelector<HTMLElement>('[data-action="copy"]')?.focus();
  }

  /** Writes the post anew. Resolves to whether that has changed what there is to show. */
  async #read(): Promise<boolean> {
    const reading = ++this.#readings;
    let [parts, trouble]: [string[], Text] = [[], ""];
    if (this.#badLength) trouble = say("Post.Refusal.badLength", { ...PART_LENGTHS, text: this.#badLength });
    else if (this.#source) {
      try {
        parts = await writePost(this.#source, this.#options);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        trouble = error.text;
      }
    }
    if (reading !== this.#readings) return false;
    const isNew = JSON.stringify([parts, trouble]) !== JSON.stringify([this.#parts, this.#trouble]);
    [this.#parts, this.#trouble] = [parts, trouble];
    return isNew;
  }

  /** The choices are not drawn again, so typing and the focus are left alone. */
  async #refresh(): Promise<void> {
    clearTimeout(this.#redraw);
    if ((await this.#read()) && this.rendered) await this.render({ parts: ["preview"] });
  }

  #refreshSoon(): void {
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(() => void this.#refresh(), REDRAW_MS);
  }

  #choose(event: Event): void {
    const control = closestTo(event, ".jh-post-choices [name]") as HTMLInputElement | null;
    if (!control) return;
    const { name, value } = control;
    const change: Partial<PostOptions> = {};
    if (name === "source") this.#source = this.#sources[Number(value)];
    else if (name === "format") change.format = FORMATS.find((each) => each === value) ?? FORMATS[0];
    else if (name === "lang") change.lang = LANGUAGES.find((each) => each === value) ?? LANGUAGES[0];
    else {
      const length = readLength(value);
      this.#badLength = length === null ? value.trim() : "";
      control.setAttribute("aria-invalid", String(length === null));
      if (length !== null) change.length = length;
    }
    this.#options = { ...this.#options, ...change };
    if (event.type === "input") return this.#refreshSoon();
    void rememberOptions(this.#options);
    void this.#refresh();
  }

  protected override _prepareContext(): Promise<Context> {
    const { format, lang, length } = this.#options;
    const names = { bbcode: "BBCode", markdown: "Markdown", text: t("Post.plainText") };
    const formats = FORMATS.map((id) => ({ id, label: names[id], checked: id === format }));
    const languages = LANGUAGES.map((id) => ({ id, label: t(`Post.Language.${id}`), checked: id === lang }));
    const of = this.#parts.length;
    return Promise.resolve({
      sources: this.#sources.map((source) => ({ label: translate(source.label), chosen: source === this.#source })),
      switches: [
        { name: "format", label: t("Post.format"), choices: formats },
        { name: "lang", label: t("Post.language"), choices: languages },
      ],
      length: length || "",
      lengthHint: t("Post.lengthHint", PART_LENGTHS),
      lang,
      secrecy: translate(this.#source?.reveals || say("Post.public")),
      trouble: translate(this.#trouble),
      parts: this.#parts.map((text, n) => ({
        text,
        title: t(of > 1 ? "Post.part" : "Post.preview", { n: n + 1, of }),
        size: t("Post.size", { n: text.length }),
        copy: t(of > 1 ? "Post.copyPart" : "Post.copy", { n: n + 1 }),
        copied: this.#copied.has(text),
      })),
    });
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    for (const type of ["input", "change"]) this.element.addEventListener(type, (event) => this.#choose(event));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    clearTimeout(this.#redraw);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}

let app: PostWindow | undefined;

export const showPost = (sources: PostSource[], chosen?: PostSource): Promise<void> =>
  (app ??= new PostWindow()).show(sources, chosen);
