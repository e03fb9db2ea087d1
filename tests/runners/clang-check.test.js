// C and C++ from Run to the verdict, with the pack on a static host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { gears, inForm, POINTS, SEARCHING, tiles } from "../programs/edits.js";
import { folder, openRunner } from "../support/runner.js";
import { lineOf, TILES } from "./clang-programs.js";

const server = createServer(async ({ url }, response) =>
  response.end(await readFile(join(folder, url)).catch(() => "")),
);
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());
const { examine } = await openRunner(`http://127.0.0.1:${server.address().port}/index.html`);

test("a wrong C++ program that reads input.txt gets its cause and a warning", async () => {
  const source = TILES.replace("depth == 5", "depth == 4").replace(
    "cin >> n;",
    'freopen("input.txt", "r", stdin); $&',
  );
  const { finding, warnings, aside } = await examine("cpp", source);
  assert.deepEqual(
    [finding.trial.fault, finding.diagnosis.cause.id, warnings.map(({ id }) => id), aside],
    ["wrong-answer", "move-count", ["input-file"], undefined],
  );
});

test("a harmless bad index passes as on the judge, and is told aside", async () => {
  const { source } = gears(
    [/^/, "int spare[1], after[9];\n"],
    [POINTS, "(spare[i] * 0 + // stray\n($&))"],
  );
  const { finding, refusal, aside } = await examine("c", source, { puzzle: "gears" });
  assert.deepEqual(
    [finding, refusal, aside.line, aside.kind],
    [undefined, undefined, lineOf(source, "stray"), "index"],
  );
});

test("a bad index on the input of another form is not held against a program", async () => {
  const { source } = inForm(
    "swea",
    [/^/, "int counts[9], after[9];\n"],
    ["== 1 ? v : 0", "== 1 && v < 100 ? v : (counts[v < 100 ? 10 : 9]++, 0)"],
  );
  const { finding, aside } = await examine("c", source, { puzzle: "gears" });
  assert.deepEqual([finding.otherForm, aside], ["swea", undefined]);
});

test("boards on standard error show the first wrong step", async () => {
  const { source } = tiles(
    [SEARCHING, `$& ${PRINT_LINES.c.replace("board", "b")}`],
    ["2 * line[i]", "(d == 1 ? 4 : 2) * line[i]"],
  );
  const { finding } = await examine("c", source);
  assert.equal(finding.diagnosis.seen.step.direction, "D");
});
