// What passes between the page, the worker that examines a program, and the sandbox that runs it.
//
//     page ──Order──▶ worker.js ──Runtime──▶ a pack's worker, in a sandboxed frame
//          ◀─Status, Reply─┘

/** @import { Progress } from "../../../src/check/examiner.js" */
/** @import { Finding } from "../../../src/check/index.js" */
/** @import { Site } from "../../../src/check/judge.js" */
/** @import { Launch, Launched } from "../../../src/check/sources/files.js" */
/** @import { Redirection } from "../../../src/check/sources/redirect.js" */
/** @import { Warning } from "../../../src/check/sources/syntax.js" */
/** @import { Task } from "../../../src/check/subject.js" */

/** @typedef {"python" | "c" | "cpp" | "java"} SourceLanguage */
/** @typedef {"python" | "clang"} PackName */

/**
 * @typedef {object} Order
 * @property {SourceLanguage} language
 * @property {string} source With \n between lines.
 * @property {Task} task
 * @property {string} [output] Java: what the file printed. Without it, the reply is the file.
 */

/**
 * @typedef {{ stage: "loading", done: number, total: number } | { stage: "starting" | "building" | "tracing" }
 *   | Progress} Status Loading is counted in bytes.
 */

/**
 * @typedef {object} Refusal
 * @property {string} text All that the compiler said.
 * @property {{ line: number, message: string }[]} errors Those that name a line of the source.
 * @property {"exceptions"} [beyondPage] What the judge's compiler takes, but the page's does not.
 */

/**
 * All that was learnt about one program.
 * @typedef {object} Examination
 * @property {"examined"} kind
 * @property {number} tests
 * @property {number} skipped
 * @property {Warning[]} warnings
 * @property {Refusal} [refusal] If it does not compile.
 * @property {Finding} [finding] If it fails a test. Its trial's run has the site of a crash or a loop.
 * @property {number} [seconds] The time that the finding's run was given.
 * @property {Site & { input: string }} [aside] A fault that only a check of the page's build catches.
 *   The program went on from it, so the verdict is the judge's.
 * @property {"long-32"} [caveat] How the page differs from the judge, where that may have mattered.
 */

/**
 * The student's program with the tests. There are two ways to run it, and each has its own text:
 * copy `inPlace` and paste it over the whole of their own file, or download `text` as `name` into
 * the folder of their own file. Either way they run it as usual (the IDE's Run button, or
 * `java NAME`), type nothing, wait some seconds, and paste all that it printed. Lines keep their
 * numbers, so a compile error in the IDE is the student's own. The output is valid only for the
 * same source and task, seed included.
 * @typedef {object} JavaFile
 * @property {"java-file"} kind
 * @property {string} name
 * @property {string} text For Download. It is ASCII, and no class in it clashes with the student's.
 * @property {string} inPlace For Copy. It keeps the student's class names.
 * @property {number} tests
 * @property {Warning[]} warnings
 */

/**
 * Why there is no verdict, which is not the program's fault.
 * @typedef {object} Trouble
 * @property {"trouble"} kind
 * @property {"stopped" | "no-pack" | "runtime" | "java-no-main" | "java-no-output" | "java-damaged"
 *   | "java-other-file"} id Stop was pressed; the pack did not load; the runtime did not start or
 *   died; the source has no main; the pasted text holds no report, a cut or altered one, or that
 *   of a file written for another source or task.
 */

/** @typedef {Examination | JavaFile | Trouble} Reply */

/**
 * @typedef {object} Built
 * @property {Redirection[]} files
 * @property {Warning[]} warnings
 * @property {Refusal} [refusal]
 * @property {Examination["caveat"]} [caveat] To be told if the program fails.
 */

/**
 * A language's adapter, inside the sandbox. It holds the program that was built last. `Streams`
 * (src/check/streams.js) keeps what a run writes, and says when to stop it.
 * @typedef {object} Runtime
 * @property {(program: { language: SourceLanguage, source: string }) => Promise<Built>} build
 * @property {(launch: Launch) => Promise<Launched>} run It stops the program itself in time.
 * @property {(launch: Launch & { watch: any }) => Promise<unknown>} [trace]
 */

export {};
