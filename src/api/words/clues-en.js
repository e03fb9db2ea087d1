// From a clue's facts to what was seen, and where to look.
import { moveCount, way } from "./grammar-en.js";

/** @type {(gear: number, from: number) => string} */
const side = (gear, from) => (gear < from ? "left" : "right");
/** @param {number} count */
const wrongAnswers = (count) =>
  count === 1 ? "The one wrong answer so far is" : `All ${count} wrong answers are`;

const DIRECTIONS = ["up", "down", "left", "right"];
const LINES = ["row", "column"];
const MOVES_ALONG = ["the moves left and right", "the moves up and down"];
const RESTORED = "every branch starts from its own copy of the board";
const CONTACT = "tooth 2 of the left gear against tooth 6 of the right, before anything turns";

/** @type {Record<string, (...facts: number[]) => [seen: string, look: string]>} */
export const cluesEn = {
  "same-answer": (count) => [
    `The program gave the same answer to all ${count} tests.`,
    "Check that the input is read, and that the variable you print is the one you update.",
  ],

  "large-tiles": (times) => [
    `A board gets the right answer, but not once every tile is ${times} times as large.`,
    "Look at how tiles are read, stored and compared: a type that is too small, == on Integer in Java, or “is” in Python.",
  ],
  "large-board": (large, small) => [
    `The same tiles get the right answer on a ${small}×${small} board, and a wrong one at ${large}×${large}.`,
    "Look for an array or a loop with a fixed size where N belongs, and check that a tile slides all the way.",
  ],
  "single-cell": () => [
    "A 1×1 board is answered wrongly, though a lone tile on a larger board is right.",
    "With N = 1 nothing moves: check that the best is still read from the board.",
  ],
  "not-a-tile": () => [
    "An answer is no tile at all: tiles are 2, 4, 8 and so on.",
    "Check that only equal tiles are added, that no index leaves the board, and that you print the largest tile.",
  ],
  "lone-tile-high": () => [
    "A board with a single tile gives a larger answer than that tile.",
    "The tile is copied, or merges with itself: check that the cell it leaves becomes 0, and that every cell is restored between branches.",
  ],
  "above-sum": () => [
    "An answer is larger than all the tiles of the board added together.",
    "Tiles come from nowhere: check that a merge only doubles, and that a tile that slid or merged is cleared from its old cell and from any buffer.",
  ],
  "frozen-high": () => [
    "On a board where nothing can move, the answer is larger than any tile.",
    "Look at the condition for a merge: only equal tiles with no other tile between them may merge.",
  ],
  "lone-tile-low": () => [
    "A board with a single tile gives a smaller answer than that tile.",
    "Look at where the best is updated: it must be read from the whole board even if nothing merges. Then check that no move erases a tile.",
  ],
  "frozen-low": () => [
    "On a board where nothing can move, the answer is smaller than the largest tile.",
    "Look at where the best is read: from every cell, and also when no move changes the board. Then check that no move erases a tile.",
  ],
  "below-start": () => [
    "An answer is smaller than a tile that is on the board from the start.",
    "Check that the best is read from every cell, and that no move overwrites or drops a tile.",
  ],
  "pair-touching": (axis, onlyThere) => [
    `Two equal tiles that touch in a ${LINES[axis]} do not merge${onlyThere ? `, though in a ${LINES[1 - axis]} they do` : ""}.`,
    onlyThere
      ? `Look at ${MOVES_ALONG[axis]}: whether they are tried, whether they merge, and whether their result reaches the best.`
      : "Look at the merge, and check that the moved board is the one that is searched and read.",
  ],
  "pair-somewhere": (axis) => [
    `Two equal tiles that touch in a ${LINES[axis]} merge on one board, and not on another.`,
    "Look at the bounds of the loops, which must cover every line up to both walls, and check that every direction is tried.",
  ],
  "pair-apart": (axis, onlyThere) => [
    `Two equal tiles in a ${LINES[axis]} merge when they touch, but not across an empty cell.`,
    `Look at the slide${onlyThere ? ` in ${MOVES_ALONG[axis]}` : ""}: tiles must pass over empty cells before they are compared.`,
  ],
  "too-few-moves": (count) => [
    `Boards that need ${moveCount(count)} pass, and boards that need ${count + 1} fail.`,
    "The search stops too early: look at the depth it starts with, where it stops, and whether the last board is read.",
  ],
  "gap-costs-a-move": () => [
    "The line 2 2 4 8 … gets the right answer, but with an empty cell between the 2s the answer is too low.",
    "Look at the slide: in one move, tiles must first go all the way, and then merge.",
  ],
  "one-move-too-many": (limit) => [
    `The program finds a tile that takes ${moveCount(limit + 1)}, but not one that takes ${limit + 2}.`,
    `Look at the depth the search starts with and where it stops: it must end after ${moveCount(limit)}.`,
  ],
  "too-many-moves": (limit) => [
    `The program finds a tile that takes ${moveCount(limit + 1)}, and the limit is ${limit}.`,
    `Moves pile up: check that ${RESTORED}, with every row copied, and that the search ends after ${moveCount(limit)}.`,
  ],
  "chain-merge": (limit) => [
    `The line 2 2 4 8 … merges further than ${moveCount(limit)} can take it, though another board shows no extra move.`,
    "Look at what follows a merge: the new tile must not merge again in the same move.",
  ],
  "one-direction": (direction) => [
    `Boards that need a move ${DIRECTIONS[direction]} are answered too low, and one is right when turned to need any other direction.`,
    `Look at the move ${DIRECTIONS[direction]}: whether it is tried at all, and its loop's order and bounds.`,
  ],
  "left-right": () => [
    "Mirroring a board left to right changes the answer, and mirroring one top to bottom does not.",
    `Compare your moves left and right, line by line. If they match and both are tried, check that ${RESTORED}.`,
  ],
  "up-down": () => [
    "Mirroring a board top to bottom changes the answer, and mirroring one left to right does not.",
    `Compare your moves up and down, line by line. If they match and both are tried, check that ${RESTORED}.`,
  ],
  "rows-columns": () => [
    "Exchanging a board's rows and columns changes the answer, and mirroring does not.",
    `Compare your moves up and down with left and right. If they match, check that ${RESTORED}.`,
  ],
  mirror: () => [
    "Mirroring or turning a board changes the answer, which it never should.",
    `Check that ${RESTORED}, and that all four directions are tried and follow one rule, each from its own wall.`,
  ],
  "every-way-high": (limit) => [
    `A board's answer stays too high when it is mirrored and turned, though another shows no move past ${limit}.`,
    "Look at the line rule that all directions share: whether tiles slide before they merge, which pair merges first, and what becomes of both tiles.",
  ],
  "every-way-low": (limit) => [
    `A board's answer stays too low when it is mirrored and turned, though another that needs ${moveCount(limit)} is right.`,
    "Look at what all directions share: how a line with three or more tiles merges and closes up, and any branch that the search skips.",
  ],
  "too-high": (count) => [
    `${wrongAnswers(count)} too high.`,
    "Look for more than the rules allow: a merge that should not happen, an extra move, or a board that is not restored.",
  ],
  "too-low": (count) => [
    `${wrongAnswers(count)} too low.`,
    "Look for something missed: a merge that does not happen, or a sequence of moves that is never tried.",
  ],
  "high-and-low": () => [
    "One answer is too high and another too low.",
    "A move probably leaves the wrong board, or starts from one: print the board before and after each move.",
  ],

  "gear-points": (gear, points) => [
    `With S at the top of gear ${gear} alone, and nothing to change it, the answer is not ${points}.`,
    `Look at what gear ${gear} adds to the score, and at how its teeth are read from the input.`,
  ],
  score: () => [
    "The answer is wrong even when no command changes a top tooth.",
    "Look at the score (tooth 0 of each gear counts if it is 1) and at how the teeth are read from the input.",
  ],
  "impossible-score": (highest) => [
    `An answer lies outside 0 to ${highest}, which no gears can score.`,
    "Check that the score is added up once, after the last command, and that a turn leaves only 0s and 1s.",
  ],
  "lone-turn": (gear, turn) => [
    `Gear ${gear} is wrong after turning ${way(turn)} on its own.`,
    `Look at the ${way(turn)} turn: whether it is applied, and whether the ${turn === 1 ? "last tooth moves to the front" : "first tooth moves to the end"}.`,
  ],
  "lone-turns": (gear) => [
    `Gear ${gear}, turning on its own, is wrong in both directions.`,
    "Check that every command is carried out, that it turns the gear it names (they count from 1) exactly once even if no neighbour turns, and that 1 moves the last tooth to the front.",
  ],
  "lone-gear": (gear, other) => [
    `Turning on its own, gear ${gear} is wrong where gear ${other} is right.`,
    `Follow your code for a command to gear ${gear} when no neighbour turns: it must still turn, exactly once.`,
  ],
  "repeated-turn": (times, turn, onlyThatWay) => [
    `One ${way(turn)} turn of a gear is right, but ${times} in a row are not${onlyThatWay ? `, though ${way(-turn)} they are` : ""}.`,
    onlyThatWay
      ? `Look at how the ${way(turn)} turn moves the teeth: each of the eight must move one place, and none be overwritten.`
      : "Check that a turn moves all eight teeth, that every command is carried out, and that flags and directions are reset between commands.",
  ],
  "idle-teeth": () => [
    "The answer to one command depends on teeth that neither touch a neighbour nor reach the top.",
    `Look at which teeth are compared, and when: ${CONTACT}.`,
  ],
  "commanded-gear": (gear) => [
    `Gear ${gear} does not turn as its own command says.`,
    "Check that the commanded gear turns exactly once, in the given direction, whatever its neighbours do.",
  ],
  "stops-short": (gear, from) => [
    `Gear ${from} turns and the poles differ, but gear ${gear} stays still.`,
    `Look at how a turn spreads to the ${side(gear, from)}: how far the loop goes, and that it compares ${CONTACT}.`,
  ],
  "past-equal-poles": (gear, from) => [
    `Gear ${gear} turns, though it touches gear ${from} with the same pole.`,
    `Look at the condition for spreading to the ${side(gear, from)}: the poles must differ, comparing ${CONTACT}.`,
  ],
  "past-a-still-gear": (gear, from) => [
    `Gear ${gear} turns, though gear ${from}, on the way to it, stays still.`,
    `Look at how a turn spreads to the ${side(gear, from)}: it must stop for good at the first equal pair.`,
  ],
  "wrong-way": (gear, from) => [
    `Gear ${gear} turns the same way as its neighbour, gear ${from}.`,
    `Look at the direction that is passed to the ${side(gear, from)}: it starts from the command's, and flips at every gear.`,
  ],
  "one-gear": (gear) => [
    `Every single command that failed goes to gear ${gear}; on the same contacts, commands to the other gears are right.`,
    `Follow your code for a command to gear ${gear}: its own branch, or the bounds of the loops that start there.`,
  ],
  "one-way": (turn) => [
    `Every single command that failed is ${way(turn)}; on the same contacts, the ${way(-turn)} one is right.`,
    `Compare your code for the directions ${turn} and ${-turn}.`,
  ],
  "commands-together": (count) => [
    `Each of ${count} commands is right on its own, but one after another they are wrong.`,
    "Look at what a command leaves for the next: flags or directions that are not reset, contacts that are not compared afresh, or teeth that a turn misplaces.",
  ],
  "many-gears": (gears) => [
    `No answer was wrong with fewer than ${gears} gears.`,
    "Look for an array or a loop with a fixed size where the number of gears belongs.",
  ],
  "many-commands": (count, commands) => [
    `${wrongAnswers(count)} for ${commands} commands or more.`,
    "Print the gears after each command to find the first wrong one, and check that all the commands are read and carried out.",
  ],
  "one-command": () => [
    "The answer is already wrong after a single command.",
    `Print each gear's direction and teeth for that command, and check that you compare ${CONTACT}.`,
  ],
};

/** @type {(command: import("../types.js").Command, gear: number, expected: number, got: number) => string} */
export const wrongCommandEn = ([commanded, turn], gear, expected, got) =>
  `When gear ${commanded} is turned ${way(turn)}, ${gear === commanded ? "it should turn that way" : `gear ${gear} should ${expected ? `turn ${way(expected)}` : "stay still"}`}, but in your program it ${got ? `turns ${way(got)}` : "stays still"}.`;
