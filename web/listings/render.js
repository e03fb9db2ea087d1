// Turns a listing's source into the lines that students see. A marker ends a line, after `//@` or
// `#@`, and holds any of these:
//   gather            a tag, by which a step finds its line
//   if:bound,seen     the line is there only if one of these is on: a cut's name, `cuts` (any cut)
//                     or `plain` (no cut)
//   limit             the line's 5 or 10 is the move limit
//   swea => code      last in the marker: the line's code for that input form, `swea` or `counted`,
//                     or for `far`, more than 10 moves. A line without code, on either side, is left out

import { MEASURED_CUTS } from "../../src/api/learn.js";

/** @typedef {{ text: string, tags: string[] }} ListingLine */
/** @typedef {"four" | "counted" | "swea"} GearsForm The input that a gears listing reads. */

/**
 * @param {string} source
 * @param {{ limit?: number, cuts?: number, form?: GearsForm }} [options] `cuts` is a sum of
 *   MEASURED_CUTS.
 * @returns {ListingLine[]}
 */
export function renderListing(source, { limit = 5, cuts = 0, form = "four" } = {}) {
  const cutNames = Object.entries(MEASURED_CUTS).flatMap(([name, bit]) =>
    cuts & bit ? [name] : [],
  );
  const on = [cuts ? "cuts" : "plain", ...cutNames, form, limit > 10 ? "far" : "near"];

  /** @type {(line: string) => ListingLine[]} */
  function render(line) {
    const [, indent, ownCode, marker = ""] = /^( *)(.*?)(?: *(?:\/\/|#)@ (.*))?$/.exec(line) ?? [];
    const [head, when, otherCode] = marker.split(/(\w+) => ?/);
    const code = on.includes(when) ? otherCode : ownCode;
    if (marker && !code) return [];

    const words = head.split(" ").filter(Boolean);
    const condition = words.find((word) => word.startsWith("if:"));
    const needs = condition?.slice("if:".length).split(",");
    if (needs && !needs.some((name) => on.includes(name))) return [];

    const text = indent + code;
    return [
      {
        text: words.includes("limit") ? text.replace(/\b(5|10)\b/, String(limit)) : text,
        tags: words.filter((word) => word !== condition && word !== "limit"),
      },
    ];
  }

  const lines = source.trimEnd().split(/\r?\n/).flatMap(render);
  // A function that is left out takes its blank line with it.
  return lines.filter((line, i) => line.text || lines[i - 1]?.text);
}
