// Every faulty program, and a way to run one beside the right program of its kind.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { buildCommands } from "../listings/programs.js";
import { C, gears, inForm, tenMoves, tiles } from "./edits.js";

export { FAULTY } from "./faulty.js";

const RIGHT = [tiles(), tenMoves(), gears(), inForm("count"), inForm("swea")];
const rightCommands = await buildCommands(
  { after },
  C,
  RIGHT.map(({ source }) => source),
);

const kindOf = ({ puzzle, moves = 5, form = "four" }) => `${puzzle} ${moves} ${form}`;
const outputOf = ([file], input) =>
  execFileSync(file, { input, encoding: "utf8", stdio: ["pipe", "pipe", "ignore"] });
const answerIn = (output) => Number(output.trim().split(" ").at(-1));

/** Compiles a program, for as long as the test lasts. */
export async function built(test, program) {
  const [command] = await buildCommands(test, program.language, [program.source]);
  const right = rightCommands[RIGHT.map(kindOf).indexOf(kindOf(program))];
  const answers = (input) => ({
    input,
    expected: answerIn(outputOf(right, input)),
    got: answerIn(outputOf(command, input)),
  });
  return {
    command,
    run: (input) => outputOf(command, input),
    answers,
    assertFails(input) {
      const { expected, got } = answers(input);
      assert.notEqual(got, expected, `The program is right on ${input}`);
    },
  };
}
