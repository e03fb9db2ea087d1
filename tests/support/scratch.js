import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/** An empty folder that lasts as long as this test, or without one, as long as the file's tests. */
export function scratch(test = { after }) {
  const folder = mkdtempSync(join(tmpdir(), "tiles-and-gears-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
