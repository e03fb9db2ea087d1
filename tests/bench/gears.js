// The gears' worst case: every command turns every gear.
import assert from "node:assert/strict";
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { ms, printTable, quickest } from "./report.js";

export function gears() {
  const rows = [1000, 10_000].map((count) => {
    const code = gearsCode({
      counted: true,
      gears: Array.from({ length: count }, (_, i) => (i % 2 ? "11111111" : "00000000")),
      commands: Array.from({ length: count }, (_, i) => [i + 1, i % 3 ? 1 : -1]),
    });
    assert.ok(engine.call("gearsRun", code, 1).turns.every((turn) => turn !== 0));
    const size = count.toLocaleString("en");
    return [`${size} × ${size}`, ms(quickest(3, () => engine.call("gearsRun", code, count)).ms)];
  });
  printTable("Gears, with every command turning them all", ["Gears × commands", "Time"], rows);
}
