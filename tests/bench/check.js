// `check` beside the release's: the time to pass right programs, and the faulty ones that are caught.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { buildCommands, LANGUAGES } from "../listings/programs.js";
import { program } from "../programs/edits.js";
import { FAULTY } from "../programs/faulty.js";
import { SIZED } from "../programs/sized.js";
import { MAIN } from "../support/cli.js";
import { scratch } from "../support/scratch.js";
import { RELEASE_FAULTY_URL, RELEASE_MAIN } from "./release.js";
import { printTable } from "./report.js";

const ROUNDS = 3;

/** Stands for a test, whose end removes the folders. */
const UNTIL_EXIT = { after: (clearUp) => process.setMaxListeners(0).on("exit", clearUp) };

const argumentsOf = ({ puzzle, moves, form }) => [
  puzzle,
  ...(moves ? ["--moves", String(moves)] : []),
  ...(form ? ["--form", form] : []),
];

const commandOf = async ({ language, source }) =>
  (await buildCommands(UNTIL_EXIT, language, [source]))[0];

async function checked(main, args) {
  const start = performance.now();
  const child = spawn(process.execPath, [main, "check", "--json", ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [output] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return { ...JSON.parse(output), seconds: (performance.now() - start) / 1000 };
}

/** The ways take turns, so that a busy moment falls on all alike. */
async function quickestPasses(ways) {
  const best = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [main, args]] of ways.entries()) {
      const result = await checked(main, args);
      assert.ok(result.ok, `${main} fails ${args}`);
      if (round === 0 || result.seconds < best[index].seconds) best[index] = result;
    }
  }
  return best;
}

async function passingRow(name, language) {
  const right = program(name, language, {});
  const file = join(scratch(UNTIL_EXIT), `Main.${language.extension}`);
  writeFileSync(file, right.source);
  const args = [right.puzzle, "--", ...(await commandOf(right))];
  const [release, today, source] = await quickestPasses([
    [RELEASE_MAIN, args],
    [MAIN, args],
    [MAIN, [right.puzzle, file]],
  ]);
  const time = ({ seconds }) => `${seconds.toFixed(2)} s`;
  return [
    `${right.puzzle}, ${language.name}`,
    ...[release, today].map((result) => `${time(result)}, ${result.tests} tests`),
    (today.seconds / release.seconds).toFixed(2),
    time(source),
  ];
}

async function catchingRow(title, programs) {
  const caught = { release: 0, today: 0 };
  const waiting = programs.values();
  async function work() {
    for (const faulty of waiting) {
      const args = [...argumentsOf(faulty), "--", ...(await commandOf(faulty))];
      assert.ok(
        !(await checked(MAIN, args)).ok,
        `check passes a faulty program:\n${faulty.source}`,
      );
      caught.today++;
      // The release reads only one form of gears.
      if (!faulty.form && !(await checked(RELEASE_MAIN, args)).ok) caught.release++;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  const inOtherForms = programs.filter(({ form }) => form).length;
  return [
    title,
    `${caught.release} of ${programs.length - inOtherForms}`,
    `${caught.today} of ${programs.length}`,
  ];
}

export async function check() {
  const rows = [];
  for (const name of ["tiles", "gears-union"]) {
    for (const language of LANGUAGES.filter(({ extension }) => /^(py|java)$/.test(extension))) {
      rows.push(await passingRow(name, language));
    }
  }
  printTable(
    `\`check\` passes a right listing, on ${availableParallelism()} cores`,
    ["Listing", "The release", "Today", "Ratio", "Today, from the source file"],
    rows,
  );

  const { KNOWN_BUGS, UNKNOWN_BUGS } = await import(RELEASE_FAULTY_URL);
  const released = [...Object.values(KNOWN_BUGS), UNKNOWN_BUGS].flatMap(Object.values);
  printTable(
    "`check` catches faulty programs",
    ["Programs", "The release", "Today"],
    [
      await catchingRow("Those of the release's tests", released),
      await catchingRow("Those of today's tests", FAULTY),
      await catchingRow("Right on small inputs", Object.values(SIZED)),
    ],
  );
}
