// What bundle.js puts into the page's script.
declare const WORKER_SOURCE: string;
declare const FRAME_DOCUMENT: string;
declare const PACKS: Record<
  import("./runners/contract/types.js").PackName | "examiner",
  import("./runners/packs/load.js").Pack
>;
/** The text of each file in listings/, by its name. */
declare const LISTINGS: Record<string, string>;

// What build.js puts into main.js: the examples on show when there is no link.
declare const OPENING_CODES: Record<import("../src/api/types.js").Puzzle, string>;

// What build.js puts into boot.js.
/** The bytes of build/unpack.wasm. */
declare const UNPACKER: number[];
/** In bytes, of the parts that are packed one after another. */
declare const CODE_LENGTHS: Record<keyof CodeParts, number>;
declare const TEXT_LENGTHS: Record<keyof TextParts, number>;
