// A copy of a student's source, which can be searched and edited without moving any line.

/** @typedef {{ start: number, end: number }} Span */

/** @param {string} text */
const blanked = (text) => text.replace(/[^\n]/g, " ");

export class SourceText {
  /** @type {(Span & { text: string })[]} */
  #edits = [];

  /**
   * @param {string} text
   * @param {RegExp} notCode Matches each comment, and each literal as the group `literal`.
   */
  constructor(text, notCode) {
    this.text = text;
    /** @type {Span[]} */
    this.literals = [];
    /** The text with comments and the insides of literals blanked. Search this. */
    this.code = "";
    for (const { 0: match, index, groups } of text.matchAll(notCode)) {
      this.code += text.slice(this.code.length, index);
      this.code += groups?.literal ? `"${blanked(match.slice(2))}"` : blanked(match);
      if (groups?.literal) this.literals.push({ start: index, end: index + match.length });
    }
    this.code += text.slice(this.code.length);
  }

  /** @param {Span} span */
  slice = ({ start, end }) => this.text.slice(start, end).trim();

  /** @param {number} index */
  lineAt = (index) => this.text.slice(0, index).split("\n").length;

  /**
   * The arguments of a call.
   * @param {number} start Just after its opening bracket.
   */
  argumentsAt(start) {
    /** @type {Span[]} */
    const spans = [];
    let depth = 0;
    for (let end = start; end < this.code.length && depth >= 0; end++) {
      const character = this.code[end];
      if ("([{".includes(character)) depth++;
      if (")]}".includes(character)) depth--;
      if (depth < 0 || (depth === 0 && character === ",")) {
        spans.push({ start, end });
        start = end + 1;
      }
    }
    return spans;
  }

  /**
   * @param {Span} span
   * @param {string} text One line.
   */
  replace({ start, end }, text) {
    this.#edits.push({
      start,
      end,
      text: text + this.text.slice(start, end).replace(/[^\n]/g, ""),
    });
  }

  /**
   * @param {RegExp} pattern Is looked for in the code.
   * @param {(match: string[]) => string} textFor
   */
  replaceEach(pattern, textFor) {
    for (const match of this.code.matchAll(pattern)) {
      this.replace({ start: match.index, end: match.index + match[0].length }, textFor(match));
    }
  }

  edited() {
    return this.#edits
      .toSorted((a, b) => b.start - a.start)
      .reduce(
        (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
        this.text,
      );
  }
}
