// Bytes to text, by the WHATWG `decode`. The package's browser build is named by its path, since
// under Node the package's own name for it loads twenty modules, which doubles the command's start.

import {
  legacyHookDecode as untypedDecode,
  getBOMEncoding as untypedEncoding,
  // @ts-expect-error The file has no types of its own.
} from "../../node_modules/@exodus/bytes/encoding-browser.browser.js";

/** @import * as Library from "@exodus/bytes/encoding-browser.js" */

/** @type {typeof Library.getBOMEncoding} */
export const getBOMEncoding = untypedEncoding;

/** @type {typeof Library.legacyHookDecode} */
export const legacyHookDecode = untypedDecode;
