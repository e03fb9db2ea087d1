// What the page should hold after any series of a user's actions. It shares no code with the page.

/**
 * The text after the cell at `row` and `column` has been typed over, which made the board `rows`.
 * Only good text of one board is edited, and every tile has one digit.
 */
function textAfterCellEdit({ text, rows, row, column }) {
  const lines = text.split("\n");
  const at = lines.indexOf(String(rows.length)) + 1 + row;
  return lines.with(at, [...lines[at]].with(2 * column, rows[row][column]).join("")).join("\n");
}

/** A puzzle is `{ rows }` or `{ gears, commands }`. */
export const plainText = ({ rows, gears, commands }) =>
  (rows
    ? [rows.length, ...rows.map((row) => row.join(" "))]
    : [...gears, commands.length, ...commands.map((command) => command.join(" "))]
  ).join("\n");

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class PageModel {
  /** The sheets that have ever been open. The page shows one, and has one of the other puzzle. */
  sheets = [];
  open = {};
  kind = "tiles";
  entries = [];
  entry = 0;
  past = [];
  future = [];
  /** Only typing changes these. */
  sources = { tiles: "", gears: "" };

  constructor(puzzles) {
    for (const [kind, puzzle] of Object.entries(puzzles)) this.#addSheet(kind, puzzle, []);
  }

  /** Its `puzzle` is the last good one, and `moves` are the directions or the commands so far. */
  get sheet() {
    return this.sheets[this.open[this.kind]];
  }

  #addSheet(kind, puzzle, moves, text = plainText(puzzle)) {
    this.open = { ...this.open, [kind]: this.sheets.length };
    this.sheets.push({ puzzle, text, bad: false, mode: "solve", editor: false, moves });
  }

  #change(change) {
    this.sheets[this.open[this.kind]] = { ...this.sheet, ...change };
  }

  #snapshot() {
    const { kind, open } = this;
    return { kind, open, tiles: this.sheets[open.tiles], gears: this.sheets[open.gears] };
  }

  #undoable() {
    this.past.push(this.#snapshot());
    this.future = [];
  }

  /** Does something that adds a history entry if it leads to another sheet, mode or way. */
  #going(action) {
    const place = () => [this.open[this.kind], this.sheet.mode, this.sheet.editor];
    const [before, left] = [place(), this.#snapshot()];
    action();
    if (same(before, place())) return;
    this.entries.splice(this.entry++, Number.POSITIVE_INFINITY, left, null);
  }

  /** Without a puzzle, the text is bad. */
  replaceText(text, puzzle) {
    this.#undoable();
    const changed = puzzle && !same(puzzle, this.sheet.puzzle);
    this.#change({ text, bad: !puzzle, ...(changed && { puzzle, moves: [] }) });
  }

  typeComment(comment) {
    this.#undoable();
    this.#change({ text: this.sheet.text + comment });
  }

  editCell(row, column, value) {
    // The click goes back to the starting board.
    if (this.sheet.moves.length > 0) this.#setMoves([]);
    const { text, puzzle } = this.sheet;
    const rows = puzzle.rows.with(row, puzzle.rows[row].with(column, value));
    this.replaceText(textAfterCellEdit({ text, rows, row, column }), { rows });
  }

  #setMoves(moves) {
    this.#undoable();
    this.#change({ moves });
  }

  move(move) {
    this.#setMoves([...this.sheet.moves, move]);
  }

  switchTo(kind, mode) {
    this.#going(() => {
      const editor = mode === this.sheet.mode ? this.sheet.editor : mode === "debug";
      this.kind = kind;
      this.#change({ editor, ...(mode !== this.sheet.mode && { mode, moves: [] }) });
    });
  }

  switchWay() {
    this.#going(() => this.#change({ editor: !this.sheet.editor }));
  }

  openLink(kind, puzzle, moves) {
    this.#undoable();
    this.#going(() => {
      this.kind = kind;
      this.#addSheet(kind, puzzle, moves);
    });
  }

  /** Undo and Redo pass over what would change nothing that can be seen. */
  travel(from, to) {
    const look = (work) => [
      work.kind,
      work[work.kind],
      [work.tiles, work.gears].map(({ text, puzzle }) => [text, puzzle]),
    ];
    const now = this.#snapshot();
    const index = this[from].findLastIndex((work) => !same(look(work), look(now)));
    if (index < 0) return;
    const [{ kind, open, tiles, gears }] = this[from].splice(index);
    this[to].push(now);
    this.#going(() => {
      Object.assign(this, { kind, open });
      Object.assign(this.sheets, { [open.tiles]: tiles, [open.gears]: gears });
    });
  }

  reload() {
    this.past = [];
    this.future = [];
  }

  canGo(way) {
    return Boolean(this.entries[this.entry + way]);
  }

  /** Back and Forward choose sheets, a mode and a step. They never change a text. */
  go(way) {
    this.entries[this.entry] = this.#snapshot();
    this.entry += way;
    const { kind, open, [kind]: left } = this.entries[this.entry];
    if (!same(open, this.open)) this.#undoable();
    Object.assign(this, { kind, open });
    this.#change({
      mode: left.mode,
      editor: left.editor,
      moves: same(left.puzzle, this.sheet.puzzle) ? left.moves : [],
    });
  }
}
