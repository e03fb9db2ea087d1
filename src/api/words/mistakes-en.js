const DIRECTIONS = ["up", "down", "left", "right"];
const EVERYWHERE = "in all directions";

/** @param {string} [kind] The labels of a line rule that holds in one direction. */
const oneWay = (kind) =>
  DIRECTIONS.map((direction) => `only when moving ${direction}${kind ? ` · ${kind}` : ""}`);

// Name, faulty rule, usual fix, and then the names of any variants.
export const mistakesEn = {
  "merge-twice": [
    "A tile merges twice",
    "A tile that was just made merges again in the same move.",
    "After a merge, step over both tiles, or mark the new tile until the move is over.",
    "with the next tile",
    "both ways",
    "on towards the wall",
    ...["with the next tile", "with either neighbour", "on towards the wall"].flatMap(oneWay),
  ],
  "wrong-end": [
    "Pairs form from the wrong end",
    "Of three equal tiles, the two furthest from the wall merge.",
    "Read each line starting at the wall. For down and right, loop backwards.",
    EVERYWHERE,
    "only down and right",
    ...oneWay(),
  ],
  "merge-before-slide": [
    "Merging before sliding",
    "Only tiles that already touch merge: 2 0 2 gives 2 2 0.",
    "Drop the zeros first, and then merge neighbours.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "no-slide-after-merge": [
    "Holes after a merge",
    "A merge leaves a hole: 2 2 2 2 gives 4 0 4 0.",
    "Write merged tiles to a new list, or drop the zeros again afterwards.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "jump-over": [
    "Merging across a tile",
    "Equal tiles merge across a different one: 2 4 2 gives 4 4 0.",
    "When looking for a partner, stop at the first tile that is not zero.",
    "across any number",
    "across one",
    ...["across any number", "across one"].flatMap(oneWay),
  ],
  "boxed-equality": [
    "Integer compared with ==",
    "In Java, == on two Integer objects fails from 128 up, so large tiles never merge.",
    "Compare with equals, or copy each value into an int first.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "no-copy": [
    "The board is not copied",
    "All branches move one shared board, so each starts where the last one ended.",
    "Copy every row inside the loop, before each move. clone() and [:] copy only the outer array.",
  ],
  "merges-only": [
    "The best counts only merges",
    "The best starts at 0 and only a merge updates it, so a large starting tile is missed.",
    "Take the largest tile of the whole board, or start the best at the largest input tile.",
  ],
  "leaves-only": [
    "The best is read only at full depth",
    "Moves that change nothing are skipped, so a stuck board never reaches the depth where the best is read.",
    "Update the best at the start of every call.",
  ],
  "move-count": [
    "The wrong number of moves",
    "The search makes fewer moves than the limit, or more.",
    "Start at depth 0 and return when the depth equals the limit, before moving again.",
    "one too few",
    "one too many",
    ...Array.from({ length: 10 }, (_, i) => (i === 0 ? "1 move" : `${i + 1} moves`)),
  ],
  greedy: [
    "Greedy choice",
    "Only the move with the most merges is tried.",
    "Try all four directions at every depth: a quiet move can set up a larger merge.",
  ],
  "never-repeat": [
    "Never the same direction twice",
    "A direction is never tried twice running.",
    "Allow repeats: a second move the same way can merge the tiles that the first one made.",
  ],
  "merge-required": [
    "Moves without a merge are dropped",
    "A move is followed only if it merges something.",
    "Skip a move only if the board is unchanged. Sliding alone can line tiles up.",
  ],
  "no-slide": [
    "Tiles do not slide",
    "Equal tiles that touch merge where they are, and nothing moves: 2 0 2 stays 2 0 2.",
    "Gather the tiles at the wall before merging, and write the merged line back to the board.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "one-merge-per-line": [
    "One merge in a line",
    "Merging stops after the first pair: 2 2 4 4 gives 4 4 4 0.",
    "Go on to the end of the line. A flag for merging belongs to one tile, not to the whole line.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "fixed-pairs": [
    "Tiles are taken in fixed twos",
    "Only the first and second, third and fourth tiles are compared: 2 4 4 stays 2 4 4.",
    "When two tiles differ, move on by one, so that the second meets the third.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "stale-cells": [
    "Old tiles are left behind",
    "Cells past the merged line keep their old values: 0 0 2 gives 2 0 2.",
    "Set each cell to 0 as you read it, or fill the rest of the line with zeros.",
    EVERYWHERE,
    ...oneWay(),
  ],
  "shared-backup": [
    "One backup for all depths",
    "Deeper calls overwrite the backup, so a branch restores another call's board.",
    "Declare the backup inside the recursive function, or keep one for each depth.",
  ],
  "last-leaf": [
    "The best is overwritten",
    "Each finished sequence overwrites the best, so only the last one counts.",
    "Keep the larger of the two: best = max(best, found). Set it to 0 only once, before the search.",
    ...DIRECTIONS.map((direction) => `${direction} is tried last`),
  ],
  "missing-direction": [
    "A direction is missing",
    "One direction is never tried, or trying it gains nothing.",
    "Check that the loop covers all four directions, and that each has a move of its own.",
    ...DIRECTIONS.map((direction) => `never ${direction}`),
  ],

  "turn-first": [
    "Turning before comparing",
    "A gear turns before it is compared with the next one.",
    "Decide every gear's direction from the old teeth, and only then turn them.",
    "every gear",
    "driven gears only",
  ],
  "same-direction": [
    "Neighbours turn the same way",
    "A driven gear turns the same way as the one that drives it.",
    "Pass -d to the neighbour.",
  ],
  "swapped-direction": [
    "Directions exchanged",
    "Clockwise and anticlockwise are exchanged.",
    "1 is clockwise: the last digit moves to the front.",
  ],
  "neighbours-only": [
    "The turn spreads one gear only",
    "Only the commanded gear's two neighbours can be driven.",
    "Keep going outwards, in a loop or by recursion, until an equal pair.",
  ],
  "one-side": [
    "The turn spreads one way only",
    "The turn is passed only to the right, or only to the left.",
    "Walk both ways from the commanded gear, each starting again from its direction.",
    "only to the right",
    "only to the left",
  ],
  "past-a-stop": [
    "Going on past an equal pair",
    "Beyond an equal pair, a gear whose own inner pair differs still turns.",
    "Break out of the loop at the first equal pair.",
    "by its distance",
    "against the last gear that turned",
  ],
  "wrong-teeth": [
    "The wrong teeth are compared",
    "Teeth 2 and 6 are exchanged, or 5 stands for 6.",
    "Counting from 0, compare tooth 2 of the left gear with tooth 6 of the right gear.",
    "2 and 6 exchanged",
    "5 for 6",
  ],
  "equal-poles": [
    "Equal poles drive",
    "A neighbour turns when the poles are equal.",
    "A neighbour turns when the poles differ: use !=.",
  ],
  "stale-plan": [
    "The plan is not cleared",
    "Turns planned for one command are still there for the next.",
    "Reset every gear's direction to 0 at the start of each command.",
  ],
  "smeared-shift": [
    "The shift overwrites itself",
    "Clockwise runs t[i] = t[i-1] with i rising, which copies one tooth over the rest.",
    "Save t[7], shift with i from 7 down to 1, and put the saved tooth in t[0].",
  ],
  "one-direction": [
    "Gears turn one way only",
    "Anticlockwise turns, or clockwise ones, leave the teeth as they were.",
    "Handle both 1 and -1, and store the turned teeth back in the gear.",
    "never anticlockwise",
    "never clockwise",
  ],
  "wrong-score": [
    "The score is added up wrongly",
    "The gears turn correctly, but get the wrong points.",
    "Only an S pole (1) at 12 o'clock counts. With four gears, they are worth 1, 2, 4 and 8 from the left.",
    "1, 2, 3, 4 points",
    "8, 4, 2, 1 points",
    "points for N",
  ],
};
