// What bundle.js puts into the page's script.
declare const WORKER_SOURCE: string;
declare const JAVA_EXAMINER: string;
declare const FRAME_DOCUMENT: string;
declare const PACKS: Record<
  import("./runners/contract/types.js").PackName,
  import("./runners/packs/load.js").Pack
>;
declare const JAVA_HARNESS: string;
/** The text of each file in listings/, by its name. */
declare const LISTINGS: Record<string, string>;

// What build.js puts into unpack.js.
declare const XZ_WASM: string;
/** Where the parts of the unpacked bytes begin. */
declare const STYLE_START: number;
declare const SCRIPT_START: number;
/** The global that the page's script sets. */
declare const main: typeof import("./main.js");
