// What makes Foundry refuse a system, or fail to open one of its packs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { embeddedIn } from "../common/hierarchy.js";
import { isValidId } from "../common/random.js";

const UNSTAMPED = ["Token", "Wall"];

function isNewer(version, than) {
  const [a, b] = [version, than].map((text) => String(text).split(".").map(Number));
  return (a[0] - b[0] || (a[1] ?? 0) - (b[1] ?? 0)) > 0;
}

export function manifestFaults(manifest, folder, release) {
  const faults = ["id", "title", "version"].filter((key) => !manifest[key]).map((key) => `"${key}" is missing`);
  const { esmodules = [], styles = [], languages = [], packs = [], compatibility = {} } = manifest;
  const files = [...esmodules, ...styles.map((style) => style.src ?? style), ...languages.map(({ path }) => path)];
  for (const file of files) if (!existsSync(join(folder, file))) faults.push(`the file ${file} does not exist`);
  if (compatibility.minimum && isNewer(compatibility.minimum, release.version)) {
    faults.push(`it needs Foundry ${compatibility.minimum}`);
  }
  for (const { name, type, system } of packs) {
    if (!/^[\w-]+$/.test(name)) faults.push(`"${name}" is not a valid pack name`);
    if (["Actor", "Item"].includes(type) && system !== manifest.id)
      faults.push(`the pack ${name} must name its system`);
  }
  return faults;
}

export function* packEntryFaults(documentName, source, release) {
  const label = `${documentName} "${source.name ?? source._id}"`;
  const { coreVersion, lastModifiedBy } = source._stats ?? {};
  if (!isValidId(source._id)) yield `${label} has the invalid id "${source._id}"`;
  if (!coreVersion && !UNSTAMPED.includes(documentName)) yield `${label} has no _stats.coreVersion`;
  if (coreVersion && isNewer(coreVersion, release.version)) yield `${label} is stamped ${coreVersion}, a newer Foundry`;
  if (lastModifiedBy && !isValidId(lastModifiedBy)) yield `${label} has an invalid _stats.lastModifiedBy`;
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    for (const child of source[field]) yield* packEntryFaults(childName, child, release);
  }
}
