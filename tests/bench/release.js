// The release that the benchmark runs beside today's code. `make bench` builds it from git.
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../build/release/", import.meta.url);

export const RELEASE_MAIN = fileURLToPath(new URL("src/cli/main.js", ROOT));
export const RELEASE_PAGE_URL = new URL("build/index.html", ROOT).href;
export const RELEASE_FAULTY_URL = new URL("tests/listings/faulty.js", ROOT).href;
