import { check } from "./check-en.js";
import { report } from "./report-en.js";
import { classWords, sources } from "./sources-en.js";

/** @type {Record<string, string>} */
const REASONS = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EADDRINUSE: "another program is using it",
};

export const words = {
  help: `Solves 2048 without new tiles, and magnetic gears.

Usage:
  tiles-and-gears 2048  [FILE] [--moves N] [--time-limit SECONDS] [--play MOVES] [--json]
  tiles-and-gears gears [FILE] [--draw] [--target SCORE] [--json]
  tiles-and-gears link  [FILE] [--base URL]
  tiles-and-gears lesson  [FILE] [--base URL]
  tiles-and-gears picture [FILE] [--sequence] [--ink] [--moves N] [--time-limit SECONDS]
  tiles-and-gears new 2048|gears [--level LEVEL] [--count N] [--seed N] [--base URL]
                                 [--json | --key | --csv]
  tiles-and-gears check 2048|gears [OPTIONS] SOURCE|FOLDER...
  tiles-and-gears check 2048|gears [OPTIONS] -- COMMAND [ARG...]
  tiles-and-gears serve [--port N]

FILE holds a judge's input, a share link or a puzzle code. The default is standard input.

2048 prints the largest tile that each board can reach.
  --moves N             the move limit (default 5, or that of a link)
  --time-limit SECONDS  the time for each case (default 10)
  --play MOVES          print the board after these moves instead, such as ULDR
  --json                print a JSON object for each case

gears prints the answer after each case's commands.
  --draw                draw the final teeth above the answer
  --target SCORE        add a shortest command list to this score (four gears)
  --json                print a JSON object for each case

link prints a link that opens each case in the page.
  --base URL            where the page is hosted (default: the build's PUBLIC_URL,
                        or else its file on this computer)

lesson prints the link of a lesson. FILE is Markdown: "# title", then for each
slide "## question", a puzzle or a link, and an answer note in ">" lines.
  --base URL            where the page is hosted

picture prints the puzzle as an SVG picture.
  --sequence            draw every step of the best sequence, or of the commands
  --ink                 draw in black and white
  --moves N, --time-limit SECONDS  for the sequence, as in 2048

new makes distinct challenges at one level, and prints a link for each.
  --level LEVEL         easy, medium (the default) or hard
  --count N             how many (default 1)
  --seed N              the same seed gives the same ones (default: a random one)
  --base URL            where the page is hosted
  --json                print a JSON object for each, with a solution
  --key, --csv          print the links with their key, as text or for a spreadsheet

check tests your program, and looks for a small failing input and its cause.
It builds a SOURCE (.c .cc .cpp .java .py .js) in a temporary folder. Given a
FOLDER or several files, it marks them all. Programs run with your permissions.
  --form FORM           what your gears program reads: four (BOJ 14891, the
                        default), count (BOJ 15662) or swea (SWEA 4013)
  --moves N             the move limit that your 2048 program uses (default 5)
  --seed N              chooses the random tests (default 1)
  --time-limit SECONDS  the time for each run of your program (default 10)
  --jobs N              the most runs at once (default one for each core)
  --base URL            where the page is hosted, for the link
  --json                print a JSON object for each program
  --csv                 print a row for each file, for a spreadsheet

serve serves the page on 127.0.0.1 and prints its address.
  --port N              the port (default 2048, or a free one if that is taken)

  -h, --help            print this help
  --version             print the version

Examples:
  tiles-and-gears 2048 board.txt                    the answer within five moves
  tiles-and-gears 2048 board.txt --moves 10 --json  ten moves, with the moves to play
  tiles-and-gears gears gears.txt --draw            the final teeth and the answer
  tiles-and-gears link board.txt                    a link that opens this board
  tiles-and-gears new 2048 --count 30 --csv > a.csv homework for a class
  tiles-and-gears check 2048 main.py                test your own program
  tiles-and-gears check 2048 -- ./a.out             test what a command runs
  tiles-and-gears check gears class --csv > a.csv   mark a class, for Excel
  tiles-and-gears serve                             the page, for your browser

Exit status: 0 done; 1 a program failed a test; 2 bad input or usage;
3 time ran out before an answer was proven.`,

  check,
  report,
  sources,
  class: classWords,

  seeHelp: "For usage, run: tiles-and-gears --help",
  /** @type {(commands: string) => string} */
  noCommand: (commands) => `Name a command: ${commands}.`,
  /** @type {(name: string) => string} */
  unknownCommand: (name) => `There is no command "${name}".`,
  /** @type {(option: string) => string} */
  unknownOption: (option) => `This command has no option ${option}.`,
  /** @type {(option: string) => string} */
  needsValue: (option) => `${option} needs a value.`,
  /** @type {(option: string) => string} */
  takesNoValue: (option) => `${option} takes no value.`,
  /** @type {(text: string) => string} */
  extraArgument: (text) => `"${text}" is one argument too many.`,
  /** @type {(option: string, expected: string, text: string) => string} */
  badValue: (option, expected, text) => `${option} takes ${expected}, not "${text}".`,
  /** @type {(highest: number, lowest: number) => string} */
  wholeNumber: (highest, lowest) => `a whole number from ${lowest} to ${highest}`,
  levels: "easy, medium or hard",
  newNeedsPuzzle: "Name the puzzle: new 2048, or new gears.",
  /** @type {(first: string, second: string) => string} */
  oneFormat: (first, second) => `Choose ${first} or ${second}, not both.`,
  seconds: "a number of seconds above 0",
  /** @type {(most: number) => string} */
  moveLetters: (most) => `up to ${most} of the letters U, D, L and R`,
  address: "an address that starts with https://, http:// or file://",

  /** @type {(code?: string) => string} */
  reason: (code = "?") => REASONS[code] ?? `system error ${code}`,
  /** @type {(file: string, reason: string) => string} */
  cannotRead: (file, reason) => `Cannot read "${file}": ${reason}.`,
  /** @type {(port: number, reason: string) => string} */
  cannotListen: (port, reason) => `Cannot listen on port ${port}: ${reason}.`,
  /** @type {(file: string) => string} */
  notBuilt: (file) => `${file} is missing. Run "make build" in the project's folder.`,
  /** @type {(detail: string) => string} */
  unexpected: (detail) => `The command could not finish: ${detail}`,

  /** @type {(keys: string) => string} */
  typeInput: (keys) => `Paste the input, then press ${keys} on a new line.`,
  /** @type {(line: number, sentence: string) => string} */
  atLine: (line, sentence) => `line ${line}: ${sentence}`,
  /** @type {(stated: number, answer: number) => string} */
  statedDiffers: (stated, answer) => `The input states the answer ${stated}, but we get ${answer}.`,
  /** @type {(limit: number) => string} */
  unusualMoves: (limit) => `The move limit is ${limit}; the judges use 5 or 10.`,
  /** @type {(answer: number, proven: number) => string} */
  unproven: (answer, proven) =>
    `Time ran out, so ${answer} is the best so far and is not proven. The search is complete ` +
    `up to a move limit of ${proven}. A larger --time-limit lets it go further.`,
  /** @type {(depth: number, limit: number, best: number) => string} */
  searching: (depth, limit, best) => `Searching move ${depth} of ${limit}; best so far ${best}`,
  /** @type {(percent: number) => string} */
  turning: (percent) => `Turning the gears: ${percent}%`,
  /** @type {(done: number, count: number) => string} */
  making: (done, count) => `Making challenges: ${done} of ${count}`,
  /** @type {(seed: number) => string} */
  seedWas: (seed) => `For their key, run this again with --seed ${seed} --key`,
  unreachable: "No list of commands reaches the target score.",
  /** @type {(count: number) => string} */
  targetNeedsFour: (count) => `--target needs four gears, and this case has ${count}.`,
  /** @type {(length: number) => string} */
  longLink: (length) => `This link has ${length} characters, and chat apps may cut it.`,
  serving: "Open this address in a browser. Ctrl+C stops the server.",
};
