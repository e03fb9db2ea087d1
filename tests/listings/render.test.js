import assert from "node:assert/strict";
import { test } from "node:test";
import { CUTS, MEASURED_CUTS } from "../../src/api/learn.js";
import { renderListing } from "../../web/listings/render.js";
import { LANGUAGES, sourceOf } from "./programs.js";

const MOVE_TAGS = ["lift", "gather", "pair", "keep", "write"];
const SEARCH_TAGS = ["call", "read", "copy", "move", "recurse", "done"];
const GEAR_TAGS = ["read", "compare", "turn", "top", "score"];

const cutTags = (cuts) => Object.keys(MEASURED_CUTS).filter((name) => cuts & MEASURED_CUTS[name]);
const REMARK_TAGS = ["equals", "hash", "weak"];

const VARIANTS = [
  ...Array.from({ length: 32 }, (_, i) => [
    "tiles-ten",
    { cuts: i % 16, limit: i < 16 ? 10 : 64 },
    ["call", "move", "done", ...cutTags(i % 16)],
  ]),
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((cuts) => [
    "tiles",
    { cuts },
    [...MOVE_TAGS, ...SEARCH_TAGS, ...cutTags(cuts)],
  ]),
  ...["four", "counted", "swea"].flatMap((form) => [
    ["gears-union", { form }, [...GEAR_TAGS, "differs", "join", "outside", "decide"]],
    ["gears-walk", { form }, [...GEAR_TAGS, "seed", "left-stop", "left", "right-stop", "right"]],
  ]),
];

for (const language of LANGUAGES) {
  test(`${language.name}: each tag is on one line, and lines fit the pane with no comment`, () => {
    for (const [name, options, tags] of VARIANTS) {
      const lines = renderListing(sourceOf(name, language), options);
      const stepTags = lines
        .flatMap((line) => line.tags)
        .filter((tag) => !REMARK_TAGS.includes(tag));
      assert.deepEqual(stepTags.sort(), tags.toSorted());
      for (const { text } of lines) {
        assert.ok(text.length <= 38, text);
        assert.doesNotMatch(text, /@(?!lru_cache)|\/[/*]|(?<!")#(?!include)|\s$/);
      }
      assert.doesNotMatch(lines.map((line) => line.text).join("\n"), /\n\n\n/);
    }
  });

  test(`${language.name}: without cuts, none of their code is shown`, () => {
    for (const { text } of renderListing(sourceOf("tiles", language))) {
      assert.doesNotMatch(text, /\b(same|seen|met|left|continue)\b/);
    }
    for (const { text } of renderListing(sourceOf("tiles-ten", language))) {
      assert.doesNotMatch(text, /\b(same|seen|met|weak|sum|total)\b/);
    }
  });
}

test("markers tag, drop and replace lines", () => {
  const source = "a(5, 15) //@ one limit\n\nb #@ if:seen\n\n  c(5) #@ two counted => d\n";
  const texts = (options) => renderListing(source, options).map((line) => line.text);
  assert.deepEqual(renderListing(source), [
    { text: "a(5, 15)", tags: ["one"] },
    { text: "", tags: [] },
    { text: "  c(5)", tags: ["two"] },
  ]);
  assert.deepEqual(texts({ limit: 0, form: "counted" }), ["a(0, 15)", "", "  d"]);
  assert.deepEqual(texts({ cuts: CUTS.seen }), ["a(5, 15)", "", "b", "", "  c(5)"]);
});

test("an input form can add a line, indent it, and drop one", () => {
  const source = "  a //@ swea =>\n  //@ swea => b\n  //@ swea =>   c\n";
  const texts = (form) => renderListing(source, { form }).map((line) => line.text);
  assert.deepEqual(texts("four"), ["  a"]);
  assert.deepEqual(texts("counted"), ["  a"]);
  assert.deepEqual(texts("swea"), ["  b", "    c"]);
});

test("a line can be there only past 10 moves", () => {
  const source = "a(10) //@ limit\n//@ if:seen far => b\n";
  const texts = (limit, cuts) => renderListing(source, { limit, cuts }).map((line) => line.text);
  assert.deepEqual(texts(10, CUTS.seen), ["a(10)"]);
  assert.deepEqual(texts(11, CUTS.seen), ["a(11)", "b"]);
  assert.deepEqual(texts(11, 0), ["a(11)"]);
});
