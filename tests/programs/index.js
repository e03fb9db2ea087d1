// Every faulty program, and a way to run one beside the right program of its kind.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { buildCommands } from "../listings/programs.js";
import { C, gears, inForm, tenMoves, tiles } from "./edits.js";
import { LISTED_GEARS } from "./listed-gears.js";
import { LISTED_TILES } from "./listed-tiles.js";
import { UNLISTED } from "./unlisted.js";

/**
 * A program has a `puzzle` and a `source`. It may have `moves`, the limit that it should keep to;
 * `form`, the input that it reads; and `direction`, the only one in which it goes wrong.
 * `id` is its mistake, if that is a listed one.
 */
export const FAULTY = [
  ...Object.entries({ ...LISTED_TILES, ...LISTED_GEARS }).flatMap(([id, programs]) =>
    Object.entries(programs).map(([name, each]) => ({ ...each, id, name: `${id}: ${name}` })),
  ),
  ...Object.entries(UNLISTED).map(([name, each]) => ({ ...each, name })),
];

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
