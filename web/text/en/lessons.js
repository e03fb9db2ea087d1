// A slide is its title, its question, and the answer that its last stop shows.
export const lessons = {
  name: "Lessons",
  intro: "PageDown and PageUp take you through a whole lesson. Every slide can be edited.",
  previous: "Previous slide",
  next: "Next slide",
  leave: "Leave the lesson",
  edited: "You have changed this slide's puzzle. The same idea applies.",
  tiles: [
    [
      "The problem",
      "Equal tiles merge when they meet, and no new tile appears. How large can one get?",
      "16. A merge can set up the next one, so the order of the moves matters.",
    ],
    [
      "Three in a row",
      "Three 2s move left. Which two of them merge?",
      "The pair nearest the wall merges, because we read from the wall.",
    ],
    [
      "A tile that was just made",
      "2 and 2 make 4. Does that 4 join the 4 beside it?",
      "No. A new tile is locked until the move is over, so one pass is enough.",
    ],
    [
      "Gaps and pairs",
      "Do tiles merge across a gap? And what do four 2s become?",
      "Gathering closes gaps first. Four 2s make two 4s, not one 8.",
    ],
    [
      "Another direction",
      "Now the board moves down. In what order do we read a column?",
      "From the bottom, which is now the wall. Only the order changes, not the rule.",
    ],
    [
      "The quick merge",
      "Left makes 32 at once. Is that the best way to start?",
      "No: only starting up reaches 64. So we must try every sequence.",
    ],
    [
      "Backtracking",
      "After trying one move, how do we get the old board back?",
      "We never lost it. Each branch moves a copy, so returning is all it takes.",
    ],
    [
      "The whole search",
      "Five moves give 4⁵ = 1,024 sequences. Why does that take 1,365 calls?",
      "1 + 4 + 16 + 64 + 256 + 1,024 = 1,365 calls, and only 16 leaves reach 64.",
    ],
    [
      "Pruning",
      "Three cuts skip most of the calls. Why does the answer stay the same?",
      "Each skips only what cannot do better. But every call must now update the best.",
    ],
  ],
  gears: [
    [
      "A gear is eight digits",
      "The digits go clockwise from 12 o'clock. How do they change in one turn?",
      "Clockwise moves the last digit to the front; anticlockwise, the first to the end.",
    ],
    [
      "Neighbours",
      "Different poles drive the next gear. Which way does each gear turn?",
      "All four turn, each against its neighbour. An even distance means the same way.",
    ],
    [
      "A pair further along",
      "Gears 3 and 4 touch with different poles. Do they turn?",
      "No. The equal pair between gears 2 and 3 stops the turn before it gets there.",
    ],
    [
      "When to compare",
      "Gear 1 turns, and its [2] changes. Does the old or the new pole decide gear 2?",
      "The old one. Turning first would score 0 instead of 2.",
    ],
    [
      "Union-find",
      "Instead of walking, join the neighbours that differ. What will parent[4] be?",
      "2: each gear points at its group's root, which need not be its neighbour.",
    ],
    [
      "Deciding by group",
      "Gear 3 gets the command. How do the groups tell us every turn?",
      "The same root means it turns; an odd distance means the other way.",
    ],
    [
      "Many commands",
      "Can the groups of one command be used for the next?",
      "No. The teeth have moved, so compare and group again for every command.",
    ],
    [
      "Your turn",
      "On paper, turn gear 2 clockwise, then gear 4 anticlockwise. What is the score?",
      "9. Compare, group, decide and turn for each command; score once, at the end.",
    ],
  ],
};
