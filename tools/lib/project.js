import path from "node:path";

export const SYSTEM_ID = "junk-horizon";
export const ROOT = path.resolve(import.meta.dirname, "..", "..");
export const DIST = path.join(ROOT, "dist");
