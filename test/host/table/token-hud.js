import { CONFIG, game, onChange } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { button, h, iconButton } from "./dom.js";
import { label } from "./labels.js";

let open = null;

function close() {
  open?.element.remove();
  open = null;
}

function markActive() {
  for (const toggle of open?.element.querySelectorAll("[data-status-id]") ?? []) {
    toggle.setAttribute("aria-pressed", open.token.actor?.statuses.has(toggle.dataset.statusId) ?? false);
  }
}

function statusToggle(actor, { id, name, img }) {
  const onclick = () => actor.toggleStatusEffect(id);
  return h(
    "button",
    { type: "button", "data-status-id": id, onclick },
    h("img", { src: img, alt: "" }),
    i18n.localize(name),
  );
}

function barInput(token) {
  const bar = token.getBarAttribute("bar1");
  if (!bar) return null;
  const onchange = async ({ target }) => {
    const text = target.value.trim();
    if (/^[+-]?\d+$/.test(text)) {
      await token.actor.modifyTokenAttribute(bar.attribute, Number(text), /^[+-]/.test(text), bar.type === "bar");
    }
    target.value = token.getBarAttribute("bar1").value;
  };
  const name = { "aria-label": label("barValue"), "data-tooltip": "" };
  return h("input", { type: "text", value: bar.value, disabled: !bar.editable, onchange, ...name });
}

export function openHud(token, anchor) {
  close();
  const { actor } = token;
  const andClose = (action) => () => (close(), action());
  const tools = [
    barInput(token),
    button(
      "id-card",
      label("openSheet"),
      andClose(() => actor.sheet?.render({ force: true })),
    ),
    game.user.isGM &&
      iconButton(
        "trash",
        label("removeToken"),
        andClose(() => token.delete()),
      ),
  ];
  const toggles = CONFIG.statusEffects.filter(({ hud }) => hud !== false).map((status) => statusToggle(actor, status));
  const element = h(
    "div",
    { id: "token-hud", role: "dialog", "aria-label": token.name, oncontextmenu: (event) => event.preventDefault() },
    h("header", {}, tools),
    h("div", { class: "status-effects" }, toggles),
  );
  document.body.append(element);
  const { right, top } = anchor.getBoundingClientRect();
  element.style.left = `${Math.min(right + 12, innerWidth - element.offsetWidth - 8)}px`;
  element.style.top = `${Math.max(8, Math.min(top, innerHeight - element.offsetHeight - 8))}px`;
  open = { token, element };
  markActive();
  element.querySelector("button").focus();
}

document.addEventListener("pointerdown", ({ target }) => open?.element.contains(target) || close());
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
onChange((topic, subject) => (topic === "delete" && subject === open?.token ? close() : markActive()));
