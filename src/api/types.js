// The JSON that the engine returns for puzzles and links. reading.js has the reader's.

/** @import { BoardComparison, GearComparison } from "./comparison.js" */
/** @import { Fit, NextTest } from "./debug.js" */
/** @import { GearStep, MoveStep, SearchMap, SearchStep } from "./learn.js" */

/** @typedef {"tiles" | "gears"} Puzzle */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {[gear: number, direction: number]} Command Gears count from 1; 1 is clockwise. */
/** @typedef {"size" | "tile" | "empty" | "gears" | "commands"} BeyondJudge */

/**
 * @typedef {object} Limits
 * @property {number} size
 * @property {number} moves
 * @property {number} lessonMoves The most for Learn and the tally, which try every sequence.
 * @property {number} debugMoves The most at which mistakes are modelled.
 * @property {number[]} judgeMoves The move limits that the judges set.
 * @property {number} scoredGears How many gears the form with a score has.
 * @property {number} highestScore
 * @property {number} gears
 * @property {number} commands
 * @property {number} rightTooth The two teeth that touch the neighbours.
 * @property {number} leftTooth
 * @property {number} challenges The most in one set.
 * @property {number} textBytes
 */

/**
 * @typedef {object} Board
 * @property {string} code
 * @property {number} size
 * @property {number[]} cells Tile values row by row; 0 is empty.
 * @property {string} text The judge's format, with aligned columns.
 * @property {string} input The judge's format exactly.
 * @property {BeyondJudge[]} beyondJudge
 */

/**
 * @typedef {object} Frame The board after a move; the first frame is the starting board.
 * @property {string} code
 * @property {number[]} cells
 * @property {number} largest
 * @property {boolean} changed
 * @property {number} merges
 * @property {number[]} to For each cell of the frame before, the cell its tile went to, or -1.
 * @property {number[]} winning The cells whose tiles end up in the last frame's largest tile.
 */

/**
 * @typedef {object} Solution
 * @property {number} answer
 * @property {string} moves A sequence that reaches the answer; a shortest one when exact.
 * @property {boolean} exact False if the search was stopped first.
 * @property {number[]} byDepth The answer for 0, 1, … moves, as far as it is proven.
 * @property {number} nodes
 */

/** @typedef {{ best: Record<Direction, number>, exact: boolean }} FirstMoves */
/** @typedef {{ reaching: number, sequences: number }} Tally */

/**
 * @typedef {object} GearPuzzle
 * @property {string} code
 * @property {boolean} counted Whether the answer counts S poles instead of scoring 1, 2, 4, 8.
 * @property {string[]} gears
 * @property {Command[]} commands
 * @property {string} text
 * @property {string} input The same.
 * @property {string} [sweaCase] Four scored gears as a case of an SWEA input.
 * @property {BeyondJudge[]} beyondJudge
 */

/** @typedef {"passes" | "unreached" | "stops"} Contact */

/**
 * @typedef {object} GearRun The row after some of the commands.
 * @property {number} answer
 * @property {string[]} gears
 * @property {number[]} points
 * @property {number[]} turns What the next command does to each gear: 1, -1 or 0.
 * @property {Contact[]} contacts What it does between each gear and the next.
 * @property {string} picture
 */

/** @typedef {"damaged" | "newer"} LinkFault */
/**
 * @typedef {{ ok: true, puzzle: Puzzle, code: string, view: string }
 *   | { ok: false, fault: LinkFault }} Envelope
 */

/**
 * The engine's calls: `tilesSolve` is `api_tiles_solve` in exports.h.
 * A call that can return null does so when it was stopped.
 * @typedef {object} Calls
 * @property {() => Limits} limits
 * @property {(bytes: Uint8Array, puzzle: number) => import("./reading.js").Reading} read
 * @property {(bytes: Uint8Array, puzzle: number, caseNumber: number) => import("./reading.js").Places} readPlaces
 * @property {(code: string, view: string) => { fragment: string }} linkSeal
 * @property {(fragment: string) => Envelope} linkOpen
 * @property {(code: string) => Board} tilesDescribe
 * @property {(size: number, percentFull: number, highest: number, seed: number) => Board} tilesRandom
 * @property {(code: string, moves: string) => { frames: Frame[] }} tilesPlay
 * @property {(code: string, moveLimit: number) => Solution} tilesSolve
 * @property {(code: string, moveLimit: number, tableBytes: number) => Solution} tilesSolveWithin
 * @property {(code: string, moveLimit: number) => number | null} tilesAnswer
 * @property {(code: string) => { beyondJudge: BeyondJudge[] }} tilesBeyondJudge
 * @property {(code: string, moveLimit: number) => FirstMoves} tilesFirstMoves
 * @property {(code: string, moveLimit: number) => Tally | null} tilesTally
 * @property {(code: string) => GearPuzzle} gearsDescribe
 * @property {(counted: boolean, gears: number, commands: number, seed: number) => GearPuzzle} gearsRandom
 * @property {(code: string, commands: number) => GearRun | null} gearsRun
 * @property {(code: string, commands: number, done: number, teeth: string) => GearRun | null} gearsResume
 * @property {(code: string, mostCommands: number, mostGears: number) => { rows: string[][] }} gearsLog
 * @property {(code: string) => { byScore: (Command[] | null)[] }} gearsTargets
 * @property {(gears: boolean, level: number, seed: number, count: number) => { challenges: import("./challenge.js").Made[] }} challengeNew
 * @property {(code: string, seed: number) => { code: string }} randomLike
 * @property {(code: string, goal: number, limit: number, tried: string) => import("./challenge.js").Play} challengePlay
 * @property {(code: string, goal: number, limit: number, tried: string) => import("./challenge.js").Review} challengeReview
 * @property {(code: string) => { code: string, goals: import("./challenge.js").Goal[] }} gearsGoals
 * @property {(code: string, direction: Direction, position: string, seek: number) => MoveStep} moveStep
 * @property {(code: string, command: number, teeth: string, walking: boolean, position: string, seek: number) => GearStep} gearsStep
 * @property {(code: string, moveLimit: number) => { code: string } | null} searchOutline
 * @property {(code: string, moveLimit: number, cuts: number, position: string) => SearchStep} searchStep
 * @property {(code: string, moveLimit: number, cuts: number, call: number, path: string) => { position: string }} searchSeek
 * @property {(code: string, moveLimit: number, cuts: number) => SearchMap | null} searchMap
 * @property {(code: string, moveLimit: number, cuts: number) => import("./learn.js").SearchCost} searchCost
 * @property {(code: string) => { mistakes: { id: string, variants: number, names: string[] }[] }} debugMistakes
 * @property {(code: string, moveLimit: number, observations: string) => Fit | null} debugFit
 * @property {(code: string, moveLimit: number, observations: string) => { test?: NextTest } | null} debugNextTest
 * @property {Calls["debugNextTest"]} debugCloserLook
 * @property {(code: string, moveLimit: number, observations: string, byHand: boolean) => import("./debug.js").Causes | null} debugCause
 * @property {(code: string, moveLimit: number, observations: string, byHand: boolean) => import("./clues.js").Clues | null} debugClues
 * @property {(code: string, moveLimit: number) => { tests: string[] } | null} debugPack
 * @property {(code: string, count: number, seed: number) => { tests: string[] }} debugSmallTests
 * @property {(code: string, randomCount: number, seed: number) => { edgeCount: number, largeCount: number, tests: string[] }} debugHardTests
 * @property {(code: string, firstWay: number) => { code: string, way: number } | { code?: undefined }} debugSimpler
 * @property {(code: string, verdicts: string) => { code?: string }} debugShrink
 * @property {(code: string, moveLimit: number, id: string, variant: number) => { code?: string } | null} debugCounterexample
 * @property {(code: string, moveLimit: number, id: string, variant: number) => BoardComparison} tilesCompare
 * @property {(code: string, id: string, variant: number) => GearComparison} gearsCompare
 * @property {(code: string, moveLimit: number, text: string, outcome: string) => import("./printed.js").Printed} tilesPrinted
 * @property {(token: string) => import("./printed.js").Seen} tilesSeen
 * @property {(code: string, text: string) => import("./traced.js").JudgedMoves} tilesTraced
 * @property {(code: string, moveLimit: number, text: string, origins: string) => { token: string }} tilesUnrestored
 * @property {(code: string, first: number, rows: string) => import("./traced.js").JudgedCommands} gearsTraced
 * @property {(code: string) => { code: string }} gearsMarked
 */

export {};
