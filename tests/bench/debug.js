// How long a student waits for the next test of the by-hand dialogue.
import { inquire } from "../../src/check/inquiry.js";
import { engine } from "../support/engine.js";
import { median, ms, printTable, timed } from "./report.js";

const MISTAKES = ["merge-twice", "no-copy", "fixed-pairs"];
const call = engine.call.bind(engine);

function waits(limit, id) {
  const setting = { anyCode: call("tilesRandom", 1, 100, 2, 0).code, limit, byHand: true };
  const said = [];
  const times = [];
  for (;;) {
    const { value, ms } = timed(() => inquire(call, setting, said));
    times.push(ms);
    const [code] = value.tests;
    if (!code) return times;
    const { answer } = call("tilesCompare", code, limit, id, 0).faulty;
    said.push({ code, ask: "x", outcome: String(answer) });
  }
}

export function debug() {
  const rows = [5, 10].map((limit) => {
    const times = MISTAKES.flatMap((id) => waits(limit, id));
    return [limit, ms(median(times)), ms(Math.max(...times))];
  });
  const title = "Debug by hand, 2048: from an answer to the next test, over three dialogues";
  printTable(title, ["Moves", "Median", "Slowest"], rows);
}
