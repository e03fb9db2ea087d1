// Loads a runtime's pack from the folder beside the page. Its parts are scripts, since a page that
// was opened from disk can fetch nothing else.
import { PACK_NAMES } from "../contract/pack-names.js";

/** @import { PackName, SourceLanguage } from "../contract/types.js" */

/**
 * What the page knows of a pack. The ids change with the contents, so no stale part is ever used.
 * @typedef {object} Pack
 * @property {string} examiner The id of the examining worker's script.
 * @property {string} script The id of the script of the sandbox's worker.
 * @property {string} data The id of the runtime's files.
 * @property {number} parts How many scripts those are cut into.
 * @property {number} bytes
 */

/** @typedef {{ examiner: Blob, script: Blob, data: Blob[] }} LoadedPack */

/** @param {SourceLanguage} language Undefined for Java, which needs none. */
export function packOf(language) {
  const name = PACK_NAMES[language];
  return name && { name, bytes: PACKS[name].bytes };
}

/** @type {(path: string) => Promise<Blob>} */
const loadPart = (path) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: path, packPart: "" });
    script.onload = script.onerror = () => {
      script.remove();
      // A host may answer any path with its front page, and a copy may have been cut short.
      if (script.packPart) resolve(new Blob([script.packPart], { type: "text/javascript" }));
      else reject(new Error(`${path} is missing`));
    };
    document.head.append(script);
  });

/**
 * @param {PackName} name
 * @param {Map<string, Blob>} loaded The parts so far, by path: a second try goes on from there.
 * @param {(done: number, total: number) => void} report
 * @param {AbortSignal} signal
 * @returns {Promise<LoadedPack>}
 */
export async function loadPack(name, loaded, report, signal) {
  const { examiner, script, data, parts, bytes } = PACKS[name];
  const ids = [examiner, script, ...Array.from({ length: parts }, (_, part) => `${data}-${part}`)];
  const blobs = [];
  let done = 0;
  for (const id of ids) {
    const path = `packs/${name}/${id}.js`;
    if (!loaded.has(path)) report(done, bytes);
    const blob = loaded.get(path) ?? (await loadPart(path));
    loaded.set(path, blob);
    signal.throwIfAborted();
    blobs.push(blob);
    done += blob.size;
  }
  return { examiner: blobs[0], script: blobs[1], data: blobs.slice(2) };
}
