import { SYSTEM_ID } from "../../foundry/system";
import { allApps } from "../rulesets";

/** Matches `[[/kind config]]{label}`, for the kinds that syntax.ts reads. */
function linkPattern(): RegExp {
  const kinds = [
    "check",
    "condition",
    "damage",
    "heal",
    ...allApps().flatMap(({ links }) => Object.keys(links.amounts)),
  ];
  return new RegExp(String.raw`\[\[/(?<kind>${kinds.join("|")})(?: (?<config>[^\]]*))?]](?:{(?<label>[^}]+)})?`, "gi");
}

const loadLinks = () => import("./links");

export function registerLinks(): void {
  // The typings lack `id`, without which Foundry doesn't call `onRender`.
  const named = { id: SYSTEM_ID };
  CONFIG.TextEditor.enrichers.push({
    ...named,
    pattern: linkPattern(),
    enricher: async ({ groups: { kind = "", config = "", label = "" } = {} }) =>
      (await loadLinks()).drawLink(kind.toLowerCase(), config, label),
    onRender(element) {
      // Properties rather than listeners, since an element is rendered anew each time that it is moved.
      for (const link of element.querySelectorAll<HTMLElement>("[data-jh-link]")) {
        link.onclick = (event) => void loadLinks().then(({ followLink }) => followLink(link, event));
        link.onkeydown = (event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          event.stopPropagation();
          link.click();
        };
      }
    },
  });
}
