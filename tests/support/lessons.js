// Lessons for the tests of the file, the link and the page.
import { deflateRawSync } from "node:zlib";
import { writeFragment } from "../../src/api/link.js";
import { boardCode, gearsCode } from "./codes.js";
import { engine } from "./engine.js";

export const BOARD = boardCode([
  [2, 2],
  [4, 0],
]);
export const GEARS = gearsCode({
  counted: false,
  gears: ["11010111", "11111010", "11001110", "00000001"],
  commands: [[3, -1]],
});

/** It would run, or end the element around it, wherever it was taken for markup. */
export const MARKUP = `</script></svg><img src=x onerror="ran=1"> & ]]> $& \\* **a**`;

export const LESSON_FILE = `# 3주차 ${MARKUP}

## 가장 큰 블록은? ${MARKUP}

2
2 2
4 0

> 8입니다. ${MARKUP}
> 왼쪽, 위.

## Which gears turn?

https://example.org/#${writeFragment(engine, GEARS, { mode: "learn", position: "1decide4" })}

## Why is this call the last?

${writeFragment(engine, BOARD, { mode: "learn", position: "RRRRRcall", listing: "python" })}

> Every branch has been tried.
`;

/** Any text as the value of a link's lesson, made without the product's code. */
export const packedText = (text) =>
  `1${deflateRawSync(text)
    .toString("base64")
    .replaceAll("=", "")
    .replaceAll("Z", "Z0")
    .replaceAll("+", "Z1")
    .replaceAll("/", "Z2")}`;
