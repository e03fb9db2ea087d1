import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { slidesOfCases } from "../../src/api/lesson/cases.js";
import { LESSON_LIMITS, newSlide, tidyLesson } from "../../src/api/lesson/index.js";
import { readLesson, writeLesson } from "../../src/api/lesson/markdown.js";
import { lessonFragment, packLesson, unpackLesson } from "../../src/api/lesson/packed.js";
import { shownStops } from "../../src/api/lesson/stops.js";
import { DEFAULT_VIEW, readFragment, writeFields, writeFragment } from "../../src/api/link.js";
import { fitsPuzzle } from "../../src/api/link-check.js";
import { readInput } from "../../src/api/reading.js";
import { describeLessonReading } from "../../src/api/words/lesson.js";
import { gearsCode } from "../support/codes.js";
import { engine } from "../support/engine.js";
import { BOARD, GEARS, LESSON_FILE, MARKUP, packedText } from "../support/lessons.js";

const SEEDED = { seed: Number(process.env.SEED ?? 1), numRuns: 150 };
const call = engine.call.bind(engine);
const lessonOf = (text) => {
  const reading = readLesson(engine, text);
  assert.ok(reading.ok, JSON.stringify(reading));
  return reading.lesson;
};
const said = (text) => describeLessonReading(readLesson(engine, text), "en").join(" ");
const stopOf = (view) => ({ ...DEFAULT_VIEW, ...view });
const fieldsOf = (stops) => stops.map((stop) => writeFields(engine, stop)).join(" ");

test("a file gives its title, questions, puzzles, steps and notes", () => {
  const { title, slides } = lessonOf(LESSON_FILE);
  const words = MARKUP.replace("\\*", "*");
  assert.equal(title, `3주차 ${words}`);
  assert.deepEqual(
    slides.map(({ code, stops, question, note }) => [code, fieldsOf(stops), question, note]),
    [
      [BOARD, "h", `가장 큰 블록은? ${words}`, `8입니다. ${words}\n왼쪽, 위.`],
      [GEARS, "mlearn-s1decide4", "Which gears turn?", ""],
      [
        BOARD,
        "mlearn-sRRRRRcall-lpython",
        "Why is this call the last?",
        "Every branch has been tried.",
      ],
    ],
  );
  assert.equal(said(LESSON_FILE), "");
});

test("a file as people save or type it reads like a clean one", () => {
  const clean = lessonOf("# 수업\n\n## 1. 답은?\n\n2\n2 2\n4 0\n\n> 8\n");
  for (const text of [
    "# 수업\r\n## 1. 답은?\r\n2\r\n2 2\r\n4 0\r\n> 8",
    "# 수업 #\n## 1. 답은? ##\n2\n2 2\n4 0\n> 8",
    "#수업\n##1. 답은?\n2\n2 2\n4 0\n>8",
    "# 수업  \n\n##\u30001\\. 답은?\n~~~text\n2\n2 2\n4 0\n~~~\n> 8\n\n---\n",
    "# 수업\n## 1. 답은?\n2\n2 2\n4 0\n---\n> 8",
    "# 수업\n## 1. 답은?\n> 8\n\n| 2 | 2 |\n|---|---|\n| 4 | 0 |\n",
    "# 수업\n## 1. 답은?\n```python\n## board\nb = [[2, 2], [4, 0]]\n```\n답: 8",
    "  # 수업\n  ## 1. 답은?\n  ２\n  2\u00a02\n  4 0\n  > 8",
    `# 수업\n## 1. 답은?\n${BOARD}\n> 8`,
  ]) {
    assert.deepEqual(lessonOf(text), clean, text);
  }
});

test("several links to one puzzle are its stops, and a link's own lesson is dropped", () => {
  const link = (view) => `- [step](https://example.org/#${writeFragment(engine, BOARD, view)})`;
  const [slide] = lessonOf(
    `## Q\n${link({ played: "L", slide: 2, lesson: "ten" })}\n${link({})}`,
  ).slides;
  assert.deepEqual([slide.stops, slide.playsOn], [[stopOf({ played: "L" }), DEFAULT_VIEW], false]);
});

test("a bare board takes the move limit that is given, and a link keeps its own", () => {
  const { slides } = readLesson(engine, LESSON_FILE, 10).lesson;
  assert.deepEqual(
    slides.map(({ stops }) => stops[0].limit),
    [10, 5, 5],
  );
});

test("what is wrong with a file, or left out of it, is said with its line", () => {
  const board = "2\n2 2\n4 0\n";
  for (const [text, sentence] of [
    ["", /^There is no slide/],
    [`# T\n${board}`, /^There is no slide/],
    [`## A\n${board}## B\n> note`, /^Line 5: This slide has no puzzle/],
    [`## A\n${board}## B\n2\n2 3\n4 0`, /^Line 7: “3” is not a tile/],
    [`## A\n${board}\n${board}`, /^Line 6: A second puzzle/],
    [`## A\n${writeFragment(engine, BOARD, {}).slice(0, -2)}`, /^Line 2: .*cut short/],
    [
      `## A\n${writeFragment(engine, BOARD, {})}\n${writeFragment(engine, GEARS, {})}`,
      /^Line 3: A second/,
    ],
    [`## A\n${board}stops: h, mlearn-s9lift`, /^Line 5: “mlearn-s9lift” is not a step/],
    [`## A\n\`\`\`\n${board}## B\n\`\`\`\n${board}\`\`\``, /^Line 2: The ``` that starts here/],
    [`## A\n${board}stops: ${"h ".repeat(300_000)}`, /at most 100 stops/],
    [`## A\n${board}minutes: soon`, /^Line 1: .*minutes are a whole number/],
    [`## A\n${board}stops: ${"h,".repeat(101)}`, /^Line 1: .*at most 100 stops/],
    [`## A\n${board}## ${"가".repeat(301)}\n${board}`, /^Line 5: .*at most 300 characters/],
    [`## A\n${board}> ${"a".repeat(1001)}`, /at most 1000 characters/],
    [`# ${"a".repeat(101)}\n## A\n${board}`, /^A title/],
    [`## A\n${board}`.repeat(61), /^Line 241: .*at most 60 slides/],
    [`## A\n${board}> ${"가".repeat(1000)}\n`.repeat(40), /too large: the limit is 100 kB/],
    [" ".repeat(LESSON_LIMITS.fileBytes + 1), /the limit is 1 MB/],
    [`# T\nAims\n## A\n${board}`, /^Line 2: Text above the first slide is left out/],
    [`## A\nIn pairs.\n${board}`, /^Line 2 was skipped/],
    [`## \ufffd\ufffd\n${board}`, /Save the file as UTF-8/],
  ]) {
    assert.match(said(text), sentence);
  }
});

const WORDS = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom(
        ..."# ## > ``` \\ \\# * title: stops: ... \ud800 \u2028 \r \n v1-t1".split(" "),
        " ",
      ),
    ),
    { maxLength: 8 },
  )
  .map((parts) => parts.join(""));
const STOPS = fc.constantFrom(
  {},
  { hidden: true },
  { mode: "learn" },
  { mode: "debug", editor: true },
);
const LESSONS = fc.record({
  title: WORDS,
  slides: fc.array(
    fc
      .record({
        puzzle: fc.constantFrom("tiles", "gears"),
        stops: fc.array(STOPS.map(stopOf), { minLength: 1, maxLength: 5 }),
        playsOn: fc.boolean(),
        question: WORDS,
        note: WORDS,
        title: WORDS,
        minutes: fc.nat(LESSON_LIMITS.minutes),
      })
      .map((slide) => ({ ...slide, code: slide.puzzle === "tiles" ? BOARD : GEARS })),
    { minLength: 1, maxLength: 4 },
  ),
});

test("any lesson comes back the same from its file and from its link", () => {
  const comesBack = (any) => {
    const lesson = tidyLesson(any);
    assert.deepEqual(lessonOf(writeLesson(engine, any)), lesson);
    const fragment = lessonFragment(engine, any);
    assert.match(fragment, /^[0-9A-Za-z-]+$/);
    const { view } = readFragment(engine, fragment);
    assert.deepEqual(unpackLesson(engine, view.lesson), { ok: true, lesson });
  };
  fc.assert(fc.property(LESSONS, comesBack), SEEDED);
});

test("ten 4×4 slides with a line of Korean each fit in 2,000 characters, and any cut is noticed", () => {
  const questions = [
    "왼쪽으로 한 번 밀면 둘째 줄은 어떻게 바뀔까요? 짝과 함께 예상해 보세요.",
    "같은 숫자 세 개가 나란히 있을 때 벽에서 가까운 쪽과 먼 쪽 중 어디가 합쳐지나요?",
    "방금 만들어진 블록이 곧바로 또 합쳐지지 않도록 막으려면 무엇이 필요할까요?",
    "다섯 번 안에 만들 수 있는 최댓값을 손으로 구하고 그 순서를 화살표로 적으시오.",
    "눈앞의 이득만 좇는 탐욕적인 선택이 이 판에서 실패하는 까닭을 설명해 봅시다.",
    "재귀 호출에서 돌아온 뒤 배열을 복원하지 않으면 어떤 오답이 출력될까요?",
    "아래 방향을 처리할 때 반복문의 시작과 끝 인덱스는 각각 얼마여야 합니까?",
    "아무것도 움직이지 않는 이동을 건너뛰면 탐색 트리의 크기가 얼마나 줄어들까?",
    "빈칸이 사이에 끼어 있는 경우를 놓친 코드를 잡아낼 반례를 직접 찾아보자.",
    "시간 복잡도를 N과 깊이에 관한 식으로 나타내고 제한 1초와 비교하세요.",
  ];
  const slides = questions.map((question, i) =>
    newSlide("tiles", call("tilesRandom", 4, 90, 1024, i).code, {
      question,
      stops: [stopOf({ mode: "learn", topic: "move", position: `${i % 4}lift`, hidden: true })],
    }),
  );
  const fragment = lessonFragment(engine, { title: "3주차: 시뮬레이션과 백트래킹", slides });
  assert.ok(`https://teacher.github.io/tiles-and-gears/#${fragment}`.length <= 2000);
  for (let end = 0; end < fragment.length; end++) {
    assert.deepEqual(readFragment(engine, fragment.slice(0, end)), { ok: false, fault: "damaged" });
  }
});

test("a packed lesson that is too large, malformed or newer is refused", () => {
  const row = [BOARD, ["h"], true, "Q", "", "", 0];
  const packed = (...rows) => packedText(JSON.stringify(["T", ...rows]));
  assert.equal(unpackLesson(engine, packed(row)).lesson.slides[0].question, "Q");
  const whole = packLesson(engine, lessonOf(LESSON_FILE));
  for (const [value, fault] of [
    [packedText(Buffer.alloc(50e6, " ")), "bytes"],
    [`1${"a".repeat(1e6)}`, "bytes"],
    [packed(...Array(61).fill(row)), "slides"],
    [packed(row.with(1, Array(101).fill("h"))), "stops"],
    [packed(row.with(3, "a".repeat(301))), "question"],
    [packed(row.with(3, { html: 1 })), "damaged"],
    [packed(row.with(0, "t1")), "damaged"],
    [packed(row.with(0, `${BOARD}-h`)), "damaged"],
    [packed(row.with(1, [])), "damaged"],
    [packed(row.with(6, "5")), "damaged"],
    [packedText("null"), "damaged"],
    [whole.slice(0, -9), "damaged"],
    ["1", "damaged"],
    [packed(row.with(1, ["Q1"])), "newer"],
    [`2${whole.slice(1)}`, "newer"],
  ]) {
    assert.deepEqual(unpackLesson(engine, value), { ok: false, fault }, value.slice(0, 60));
  }
});

test("a slide plays on to the end of what it shows", () => {
  const row = (count, commands) =>
    gearsCode({ counted: true, gears: Array(count).fill("00100000"), commands });
  for (const [code, view, shown] of [
    [BOARD, { hidden: true }, "h  pL pLU"],
    [BOARD, { played: "D", limit: 2 }, "n2-pD"],
    [BOARD, { played: "U" }, "pU pUL pULU"],
    [BOARD, { limit: 10 }, "n10 n10-pL n10-pLU"],
    [BOARD, { hidden: true, limit: 11 }, "h-n11 n11"],
    [BOARD, { mode: "learn", hidden: true }, "mlearn-h mlearn"],
    [BOARD, { mode: "learn", topic: "move", position: "0merge0" }, /merge0 \S+0write \S+1write$/],
    [BOARD, { mode: "learn", topic: "move", position: "0lift", hidden: true }, /merge0 \S+0write$/],
    [BOARD, { mode: "learn" }, "mlearn mlearn-sdone"],
    [GEARS, {}, " k1"],
    [GEARS, { mode: "learn", position: "1decide4" }, /decide4 \S+1turn \S+1score$/],
    [row(2, []), { mode: "learn" }, /^mlearn\b/],
    [row(2, Array(40).fill([1, 1])), {}, " k40"],
    [row(30, Array(2).fill([1, 1])), { mode: "learn" }, /^mlearn mlearn-s1(turn|score)$/],
  ]) {
    const puzzle = code[0] === "t" ? "tiles" : "gears";
    const stops = shownStops(call, newSlide(puzzle, code, { stops: [stopOf(view)] }));
    (shown instanceof RegExp ? assert.match : assert.equal)(fieldsOf(stops), shown);
    assert.ok(stops.every((stop) => fitsPuzzle(engine, { puzzle, code, view: stop })));
  }
});

test("the lines above a case become its question, and its stated answer the note", () => {
  const text = `반례 모음\n\n// 1. 세 개가 나란히\n// 어느 쪽이 합쳐질까?\n1\n2\n답: 2\n
### 둘째 ===\n\n2\n2 2\n4 0\n\n2\n4 4\n0 0\n=> 8\n\n/* 12100 연습 */\n2\n8 8\n0 0`;
  const slides = slidesOfCases(text, readInput(engine, text, "tiles"), DEFAULT_VIEW);
  assert.deepEqual(
    slides.map(({ question, note }) => [question, note]),
    [
      ["1. 세 개가 나란히 어느 쪽이 합쳐질까?", "2"],
      ["둘째", ""],
      ["", "8"],
      ["12100 연습", ""],
    ],
  );
});

test("each ready lesson is a clean file, with the same slides in both languages", () => {
  const folder = new URL("../../web/lessons/ready/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".en.md"));
  assert.equal(names.length, 3);
  for (const name of names) {
    const [en, ko] = [name, name.replace(".en.", ".ko.")].map((file) => {
      const text = readFileSync(new URL(file, folder), "utf8");
      assert.equal(said(text), "", file);
      return lessonOf(text).slides.map(({ title, question, note, ...slide }) => {
        assert.ok(title && question && note && slide.minutes, file);
        return slide;
      });
    });
    assert.deepEqual(ko, en, name);
  }
});

test("the manual's example is a lesson", () => {
  const manual = readFileSync(new URL("../../docs/lessons.md", import.meta.url), "utf8");
  const [first, second] = lessonOf(manual.split(/````\w*/)[1]).slides;
  assert.equal(call("tilesSolve", first.code, 5).answer, Number.parseInt(first.note, 10));
  assert.equal(second.puzzle, "gears");
});
