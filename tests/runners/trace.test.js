// The first wrong step of a Python program, with no added print.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tracedCommand } from "../../src/api/traced.js";
import { Examiner } from "../../src/check/examiner.js";
import { lookInside } from "../../src/check/inside.js";
import { launchOf } from "../../src/check/sources/files.js";
import { subjectOf } from "../../src/check/subject.js";
import { tracing } from "../../src/check/trace.js";
import { runOf } from "../../web/runners/sandbox/replies.js";
import { boardCode, gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { run, slide, turnsOf } from "../support/reference.js";
import { edited, FAULTS, sourceOf } from "./trace/programs.js";
import { startPython } from "./trace/pyodide.js";

const python = await startPython();
const call = engine.call.bind(engine);
const numbers = (text) => text.split(" ").map(Number);

function codeOf(puzzle, text) {
  const [first, ...rest] = text.split("/");
  if (puzzle === "tiles") return boardCode([first, ...rest].map(numbers));
  return gearsCode({ counted: false, gears: first.split(" "), commands: rest.map(numbers) });
}

/** `alter` stands for a program that forges the tracer's reply. */
async function traced(name, source, text, alter = (reply) => reply) {
  const [puzzle] = name.split("-");
  assert.equal((await python.build({ language: "python", source })).refusal, undefined);
  const examiner = new Examiner(subjectOf(engine, { puzzle, limit: 5, seed: 1 }), {
    run: async (input) => runOf(await python.run(launchOf([], input, 60))),
    ...tracing(async (input, watch) =>
      alter(await python.trace({ ...launchOf([], input, 60), watch })),
    ),
    report() {},
  });
  const trial = await examiner.ask(codeOf(puzzle, text));
  return { fault: trial.fault, ...(await lookInside(examiner, trial)) };
}

function assertWrongMove({ before, direction, expected, got }) {
  assert.deepEqual(expected, slide(before, direction).rows);
  assert.notDeepEqual(got, expected);
}

function assertWrongCommand({ before, command, expected, got }) {
  const [turns, after] = [turnsOf(before, command), run(before, [command])];
  assert.deepEqual(
    expected,
    turns.map((turn, i) => ({ turn, teeth: after[i] })),
  );
  assert.notDeepEqual(
    got.map(({ teeth }) => teeth),
    after,
  );
}

for (const [name, faults] of Object.entries(FAULTS)) {
  for (const [text, replacement, failing, kind, variable, likely] of faults) {
    test(`${name} with ${JSON.stringify(replacement)}: ${kind ?? "nothing to watch"}`, async () => {
      const source = edited(name, text, replacement);
      const { fault, seen, tracedCommand: step, trace } = await traced(name, source, failing);
      assert.equal(fault, "wrong-answer");
      assert.equal(seen?.kind ?? (step && (step.command ? "command" : "score")), kind);
      assert.equal(trace?.variable, variable);
      if (kind === "wrong-move") assertWrongMove(seen.step);
      if (kind === "command") assertWrongCommand(step);
      if (step) assert.deepEqual(tracedCommand(call, step.token), step);
      const lines = (trace?.likely ?? []).map((line) => source.split("\n")[line - 1]);
      if (likely)
        assert.ok(
          lines.some((line) => line.includes(likely)),
          lines.join("\n"),
        );
    });
  }

  test(`${name}: no step of the right program is accused`, async () => {
    const { fault, seen, tracedCommand: step } = await traced(name, sourceOf(name), faults[0][2]);
    assert.deepEqual([fault, seen, step?.command], [undefined, undefined, undefined]);
  });
}

test("a blank gear of the counterexample does not hide that it stood still", async () => {
  const source = edited("gears-recursive", "spread(i - 1, -way, -1)", "pass");
  const step = (await traced("gears", source, "00000000 10000010 00000010 00000000/3 1"))
    .tracedCommand;
  assert.deepEqual([step.expected[0].turn, step.got[0].turn], [1, 0]);
});

test("a forged reply shows nothing", async () => {
  const [text, replacement, failing] = FAULTS["gears-recursive"][0];
  const source = edited("gears-recursive", text, replacement);
  const withField = (field) => (reply) => ({
    records: JSON.stringify(JSON.parse(reply.records).map((record) => ({ ...record, ...field }))),
  });
  const forgeries = [
    ...[undefined, 7, "{", "null", '"text"', "[null]"].map((records) => () => ({ records })),
    () => undefined,
    ...[
      { variable: "a".repeat(999) },
      { function: {} },
      { line: 1e21 },
      { text: "<b>" },
      { lines: [["1"]] },
      { lines: 3 },
      { origins: [3] },
    ].map(withField),
  ];
  for (const forge of forgeries) {
    assert.deepEqual(await traced("gears", source, failing, forge), { fault: "wrong-answer" });
  }
});

test("a token of gears that are right, or are not all there, shows nothing", () => {
  const code = codeOf("gears", "10000000 00000000 00000000 00000000/1 1");
  const rest = "Z00000000".repeat(3);
  assert.equal(tracedCommand(call, `${code}Z0Z00000001${rest}`).got[0].turn, -1);
  for (const end of [`Z0Z01000000${rest}`, `Z0${rest}`, "Z0", `Z1Z00000001${rest}`]) {
    assert.equal(tracedCommand(call, code + end), undefined);
  }
  assert.throws(() => tracedCommand(call, `${code}Z2`));
});
