import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { coreIcon, FONT_AWESOME } from "./core-icons.js";
import { PURE_RAND } from "./pure-rand.js";
import { fileInside } from "./system-folder.js";

const HOST = resolve(import.meta.dirname, "..");
const HANDLEBARS = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js");

const TYPES = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".json": "application/json",
  ".map": "application/json",
  ".hbs": "text/plain",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
};

function page({ id, styles = [] }) {
  const imports = styles.map((style) => {
    const { src = style, layer = "system" } = style;
    return `@import url("systems/${id}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  return readFileSync(join(HOST, "table/index.html"), "utf8").replace("/* system styles */", imports.join("\n"));
}

/** The body and content type at a decoded URL path, or null. Nothing outside these folders can be reached. */
export function staticFile(system, path) {
  if (path === "/") return { type: TYPES[".html"], body: page(system.manifest) };
  const icon = coreIcon(/^\/icons\/svg\/([\w-]+)\.svg$/.exec(path)?.[1]);
  if (icon) return { type: TYPES[".svg"], body: icon };

  const roots = {
    [`/systems/${system.manifest.id}/`]: system.folder,
    "/vendor/fontawesome/": FONT_AWESOME,
    "/vendor/pure-rand/": PURE_RAND,
    ...Object.fromEntries(["client", "common", "table"].map((name) => [`/host/${name}/`, join(HOST, name)])),
  };
  const prefix = Object.keys(roots).find((start) => path.startsWith(start));
  const file =
    path === "/vendor/handlebars.js" ? HANDLEBARS : prefix && fileInside(roots[prefix], path.slice(prefix.length));
  return file ? { type: TYPES[extname(file)] ?? "application/octet-stream", body: readFileSync(file) } : null;
}
