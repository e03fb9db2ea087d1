export const sources = {
  /** @type {(extensions: string) => string} */
  none: (extensions) => `There is no source file to check. These endings count: ${extensions}`,
  /** @type {(path: string) => string} */
  passedOver: (path) => `Passed over "${path}", which is not a source file.`,
  /** @type {(language: string, tools: string) => string} */
  noTool: (language, tools) =>
    `Cannot run ${language} here: install it, or put it on PATH (looked for ${tools}).`,
  /** @type {(tool: string, seconds: number) => string} */
  slowTool: (tool, seconds) => `${tool} did not finish within ${seconds} s, and was stopped.`,
  compileError: "Your program does not compile:",

  /** @type {(line: number, sentence: string) => string} */
  atLine: (line, sentence) => `Line ${line}: ${sentence}`,
  /** @type {(file: string, line: number) => string} */
  crashedAt: (file, line) => `It went wrong at line ${line} of ${file}:`,
  /** @type {(file: string, line: number) => string} */
  sanitizerAt: (file, line) =>
    `On this input, a run with extra checks (a sanitizer) stops at line ${line} of ${file}:`,
  perhapsHarmless: "Mend that, though it may not be why this test fails.",
  crashes: {
    "buffer-overflow": "It reads or writes outside an array.",
    "buffer-underflow": "It reads or writes before the start of an array.",
    "use-after-free": "It uses memory that has been freed.",
    "stack-overflow": "The recursion never ends, or the local arrays are too large.",
    SEGV: "It uses an address that is not its own, through a bad index or pointer.",
    ABRT: "It stopped itself.",
  },

  judgeObjects: "Before you submit it, change what the judge would object to:",
  warnings: {
    package: "package line",
    "class-name": "class name",
    "input-file": "input file",
    "output-file": "output file",
    header: "header",
    library: "library",
    module: "import or export",
    standard: "C++ version",
    "visual-studio": "Visual Studio only",
  },

  /** @satisfies {Record<string, (name: string) => string>} */
  obstacles: {
    package: (name) =>
      `Java did not start it, because the class is in a package (${name}). Take out the ` +
      "package line, as the judge requires, or give check the .java file.",
    "no-class": (name) =>
      `Java cannot find the class ${name}. It may be in a package, have another name, or not ` +
      "be compiled yet. Give check the .java file instead.",
    "no-main": (name) => `The class ${name} has no public static void main(String[] args).`,
    "newer-class": (name) =>
      `The class ${name} was compiled by a newer Java than the one that runs it.`,
    "no-script": (name) => `The program's own file was not found: ${name}`,
    "no-module": (name) => `It needs a file or module that was not found: ${name}`,
    "input-file": (name) =>
      `It opens a file that is not there (${name}). The judge gives the input on standard ` +
      "input, so take that line out, or give check the source file.",
    encoding: () =>
      "The source is not saved as UTF-8. Save it so, or give check the source file instead.",
    syntax: () => "The source has a syntax error, so it never started.",
  },
};

export const classWords = {
  /** @type {(count: number) => string} */
  permissions: (count) =>
    `Files to mark: ${count}. They run with your permissions, outside any sandbox.`,
  /** @type {(done: number, count: number) => string} */
  progress: (done, count) => `Marked ${done} of ${count}`,
  results: {
    passed: "Passed",
    "not-checked": "Not checked",
    "compile-error": "Compile error",
    "wrong-answer": "Wrong answer",
    "other-form": "Other input form",
    "input-unread": "Input not read",
    crash: "Crash",
    hang: "Time limit",
    "endless-output": "Endless output",
    "endless-errors": "Endless error output",
    "no-output": "No output",
    "not-a-number": "Not a number",
    "extra-output": "Extra output",
  },
  /** @type {(form: string) => string} */
  otherForm: (form) => `Check it with --form ${form}.`,
  notes: {
    "last-line-right": "Its last line is right.",
    "cases-interfere": "Cases pass alone, but not in one input.",
  },
  /** @type {(list: string) => string} */
  objections: (list) => `(to change for the judge: ${list})`,
  /** @type {(passed: number, count: number) => string} */
  passed: (passed, count) => `Passed: ${passed} of ${count}`,
  /** @type {(count: number) => string} */
  objected: (count) => `Of those, to change before the judge accepts them: ${count}`,
  tally: "The others, by cause:",
  noCause: "Wrong answer, with no cause confirmed",
  seeOne: "Check one file alone to see its failing input and the whole report.",
  columns: [
    ...["File", "Result", "Cause", "Note", "To change for the judge"],
    ...["Failing input", "Expected", "Printed", "Link"],
  ],
};
