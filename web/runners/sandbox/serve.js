// The inside of the sandbox: unpacks a runtime's files, and answers the calls of remote.js.

/** @import { Runtime } from "../contract/types.js" */

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */

/** @param {Blob} part */
async function fromBase64(part) {
  const binary = atob(await part.text());
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @type {(parts: Blob[]) => Promise<Files>} */
async function unpack(parts) {
  const packed = new Blob(await Promise.all(parts.map(fromBase64))).stream();
  const all = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return Object.fromEntries(
    PACK_INDEX.map(([name, start, length]) => [name, new Uint8Array(all, start, length)]),
  );
}

/** @type {(files: Files) => typeof fetch} The runtimes fetch their files, and the sandbox has no network. */
const fetchFrom = (files) => async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  if (!Object.hasOwn(files, name)) throw new TypeError(`${name} is not in the pack`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(files[name], { headers: { "content-type": type } });
};

/**
 * @param {(files: Files) => Promise<Runtime>} start It must import the runtime's package itself,
 *   with `import()`, since a package may take hold of `fetch` as it loads.
 */
export function serve(start) {
  self.onmessage = ({ data: parts, ports: [port] }) => {
    const runtime = unpack(parts).then((files) => {
      self.fetch = fetchFrom(files);
      return start(files);
    });
    /** @type {(call: () => Promise<unknown>) => void} */
    const answer = (call) =>
      void call().then(
        (value) => port.postMessage({ value }),
        () => port.postMessage({ failed: true }),
      );
    answer(() => runtime.then(() => null));
    /** @param {MessageEvent<{ name: keyof Runtime, argument: any }>} message */
    port.onmessage = ({ data: { name, argument } }) =>
      answer(async () => (await runtime)[name]?.(argument));
  };
  postMessage(null);
}
