/** @typedef {{ seconds: number, status: number | null, signal: string | null }} Ending */

export const check = {
  needsPuzzle: "Name the puzzle, 2048 or gears, as in: tiles-and-gears check 2048 main.py",
  /** @type {(puzzle: string) => string} */
  needsProgram: (puzzle) =>
    "Give the command that runs your program after --, or its source file, as in: " +
    `tiles-and-gears check ${puzzle} main.py`,
  movesFor2048: "--moves is for 2048 only.",
  formForGears: "--form is for gears only.",
  forms: "four, count or swea",
  oneFormat: "Choose one of --json and --csv.",
  csvForSources: "--csv is for source files and folders, not for a command.",
  /** @type {(name: string) => string} */
  notFound: (name) =>
    `Cannot find the command "${name}". Put ./ before a program in this folder, and do not ` +
    "quote a command together with its arguments.",
  /** @type {(name: string) => string} */
  notExecutable: (name) =>
    `"${name}" is not executable. Compile it first, or name what runs it, as in: python3 main.py`,
  /** @type {(name: string, reason: string) => string} */
  cannotStart: (name, reason) => `Cannot start "${name}": ${reason}.`,
  interrupted: "The check was interrupted, and your program has been stopped.",

  /** @type {Record<import("../../check/examiner.js").Stage, (count: number) => string>} */
  stages: {
    pack: (count) => `Tests for common mistakes: ${count}`,
    edges: (count) => `Edge cases: ${count}`,
    random: (count) => `Random tests: ${count}`,
    large: (count) => `Large boards: ${count}`,
  },
  /** @type {(count: number) => string} */
  running: (count) => `Run ${count}`,
  shrinking: "Making the failing input smaller…",
  narrowing: "A test failed. Looking for the cause…",
  /** @type {(count: number) => string} */
  skipped: (count) => `Tests left out because their answers took too long to prove: ${count}`,
  /** @type {(count: number) => string} */
  passed: (count) => `Your program passed these tests (${count}). Another --seed tries others.`,

  /** @type {Record<import("../../check/judge.js").Fault, (ending: Ending) => string>} */
  faults: {
    "wrong-answer": () => "Wrong answer.",
    "other-form": () => "Your program reads another form of input than the one that it was given.",
    "input-unread": () =>
      "Your program does not seem to read standard input: it printed the same number every " +
      "time. If it opens a file such as input.txt, take that line out.",
    crash: ({ status, signal }) =>
      `Your program crashed (${signal ? `signal ${signal}` : `exit status ${status}`}).`,
    hang: ({ seconds }) =>
      `Your program did not finish within ${seconds} s, and was stopped. Look for an endless ` +
      "loop. If it is only slow, raise --time-limit.",
    "endless-output": () =>
      "Your program kept writing to standard output, and was stopped. Look for a print in an " +
      "endless loop, or one left over from debugging.",
    "endless-errors": () =>
      "Your program kept writing to standard error, and was stopped. Look for a print in an " +
      "endless loop, or one left over from debugging.",
    "no-output": () => "Your program printed nothing on standard output.",
    "not-a-number": () =>
      "Your program's output is not a plain whole number. Print the answer alone, with no " +
      "prompt or label.",
    "extra-output": () =>
      "Your program printed more after its first number. Print the answer alone, and send " +
      "debugging output to standard error.",
  },
  input: "Input:",
  /** @type {(answer: number) => string} */
  expected: (answer) => `Expected: ${answer}`,
  /** @type {(answer: string) => string} */
  got: (answer) => `Your program: ${answer}`,
  stdout: "Its output begins:",
  stderr: "Its standard error ends:",

  openDebug: "See it in Debug:",
  openSolve: "See the right answer in Solve:",
};
