// Loads a pack from the folder beside the page. Its parts are scripts, since a page that
// was opened from disk can fetch nothing else.
import { PACK_NAMES } from "../contract/pack-names.js";

/** @import { PackName, SourceLanguage } from "../contract/types.js" */

/**
 * What the page knows of a pack. The ids change with the contents, so no stale part is ever used.
 * @typedef {object} Pack
 * @property {string[]} ids Of its parts: a worker's script, and then the files of its runtime, if any.
 * @property {number} bytes
 */

/** @typedef {{ script: Blob, data: Blob[] }} LoadedPack */

/** @param {SourceLanguage} language The pack of its runtime. Java has none. */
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
 * @param {PackName | "examiner"} name
 * @param {Map<string, Blob>} loaded The parts so far, by path: a second try goes on from there.
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} [report]
 * @returns {Promise<LoadedPack>}
 */
export async function loadPack(name, loaded, signal, report) {
  const { ids, bytes } = PACKS[name];
  const blobs = [];
  let done = 0;
  for (const id of ids) {
    const path = `packs/${name}/${id}.js`;
    if (!loaded.has(path)) report?.(done, bytes);
    const blob = loaded.get(path) ?? (await loadPart(path));
    loaded.set(path, blob);
    signal.throwIfAborted();
    blobs.push(blob);
    done += blob.size;
  }
  return { script: blobs[0], data: blobs.slice(1) };
}
