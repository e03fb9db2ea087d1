// The engine's run of the gears against a plain C solution, on the same inputs.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { engine } from "../support/engine.js";
import { GEAR_ROWS } from "./gear-rows.js";
import { ms, ONE_CORE, printTable, runOnOneCore, timed, times } from "./report.js";

const BASELINE = fileURLToPath(new URL("../../build/gears-baseline", import.meta.url));
const ROUNDS = 9;

const baseline = (input) => Number(runOnOneCore([BASELINE], input));

/** The quickest time of each, taking turns so that a busy moment slows them alike. */
function race(...runners) {
  const rounds = Array.from({ length: ROUNDS }, () => runners.map(timed));
  return runners.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a.ms - b.ms)[0]);
}

export function gears() {
  const rows = Object.entries(GEAR_ROWS).map(([name, make]) => {
    const { code, input, commands } = engine.call("gearsDescribe", make());
    const [ours, theirs, start] = race(
      () => engine.call("gearsRun", code, commands.length).answer,
      () => baseline(input),
      () => baseline("1 00000000 0"),
    );
    assert.equal(ours.value, theirs.value, name);
    return [name, ms(ours.ms), ms(theirs.ms), ms(start.ms), times(theirs.ms / ours.ms)];
  });
  printTable(
    `10,000 gears × 10,000 commands, quickest of ${ROUNDS}; the baseline is ${ONE_CORE}`,
    ["Row", "`gearsRun`", "Baseline", "Of that, starting it", "Speed-up"],
    rows,
  );
}
