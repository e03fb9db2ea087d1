// Every leaf in visiting order: one square block for each first move, filled column by column.
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { heading, range } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { tileColours } from "../board.js";
import { DIRECTIONS } from "../moves.js";

/** @import { SearchMap, SearchStep } from "../../../src/api/learn.js" */
/** @import { Words } from "../../text/index.js" */

const BLOCK = 100;
const GAP = 8;
const POINTER_ROOM = 9;
const LEAVES_PER_PATH = 256; // so that a step repaints only a part of a large map
/** How much of its square each look fills, across. */
const SHARES = { spared: 0.18, ahead: 0.42, coming: 0.66, best: 0.84, near: 0.84, far: 0.84 };
const WIDTH = 4 * BLOCK + 3 * GAP;

/**
 * @param {Words} t
 * @param {SearchMap} map
 * @param {SearchStep} step
 * @param {number} limit
 * @param {(path: string) => void} goTowards
 */
export function leafMap(t, { leaves, visited, answer }, step, limit, goTowards) {
  const side = 2 ** (limit - 1);
  const pitch = BLOCK / side;
  const [, second, third, fourth] = [...new Set(leaves)].sort((a, b) => b - a);
  const here = Math.min(step.firstLeaf, leaves.length - 1);

  /** @param {number} leaf The corner of its square. */
  const corner = (leaf) => [
    Math.floor(leaf / side) * pitch + Math.floor(leaf / side ** 2) * GAP,
    (leaf % side) * pitch,
  ];
  /** @param {number} leaf Its moves are the digits of its number in base 4. */
  const visit = (leaf) =>
    goTowards(
      [...leaf.toString(4).padStart(limit, "0")].map((digit) => DIRECTIONS[+digit]).join(""),
    );

  /** @param {number} leaf */
  function lookOf(leaf) {
    const rank = leaves[leaf] === answer ? "best" : leaves[leaf] === second ? "near" : "far";
    if (!visited[leaf]) return "spared";
    return leaf < step.leavesPassed ? rank : rank === "best" ? "coming" : "ahead";
  }
  /** @param {number} first */
  function part(first) {
    /** @type {Record<string, string>} */
    const paths = {};
    for (const leaf of range(first, Math.min(first + LEAVES_PER_PATH, leaves.length) - 1)) {
      const look = lookOf(leaf);
      const size = Math.round(100 * pitch * SHARES[look]) / 100;
      const [x, y] = corner(leaf).map((at) => (at + (pitch - size) / 2).toFixed(2));
      paths[look] = `${paths[look] ?? ""}M${x} ${y}h${size}v${size}h-${size}z`;
    }
    return Object.entries(paths).map(([look, d]) => svg`<path class=${look} d=${d} />`);
  }
  const parts = range(0, Math.ceil(leaves.length / LEAVES_PER_PATH) - 1).map((index) => {
    const first = index * LEAVES_PER_PATH;
    const passed = Math.max(0, Math.min(step.leavesPassed - first, LEAVES_PER_PATH));
    return guard([visited, passed], () => part(first));
  });

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function onClick({ clientX, clientY, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    const scale = WIDTH / box.width;
    const [x, y] = [(clientX - box.left) * scale, (clientY - box.top) * scale - POINTER_ROOM];
    /** @param {number} at */
    const cellAt = (at) => Math.max(0, Math.min(side - 1, Math.floor(at / pitch)));
    const block = Math.min(3, Math.floor(x / (BLOCK + GAP)));
    visit(block * side ** 2 + cellAt(x - block * (BLOCK + GAP)) * side + cellAt(y));
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const by = { ArrowDown: 1, ArrowUp: -1, ArrowRight: side, ArrowLeft: -side }[event.key];
    if (!by) return;
    event.preventDefault();
    let leaf = here + by;
    while (visited[leaf] === false) leaf += Math.sign(by);
    if (visited[leaf]) visit(leaf);
  }

  const [x, y] = corner(here);
  const seen = visited.slice(0, step.leavesPassed).filter(Boolean).length;
  const key = [
    ["far", fourth ? `≤ ${third}` : third],
    ["near", second],
    ["best", answer],
  ].map(([look, value]) => (value ? html`<span class="swatch ${look}">${value}</span>` : nothing));
  return html`<section class="leaves panel-map" style=${tileColours(answer)}>
    <div class="row">${heading(t.search.leaves(leaves.length), t.search.visited(seen))}${key}</div>
    <div class="first-moves">${DIRECTIONS.map(
      (direction) => html`<span>${icon(direction)} ${t.search.firstMove(direction)}</span>`,
    )}</div>
    <svg class="leaf-map" data-testid="leaf-map" viewBox="0 ${-POINTER_ROOM} ${WIDTH} ${BLOCK + POINTER_ROOM}"
      tabindex="0" role="slider" aria-label=${t.search.map} aria-valuemin="1"
      aria-valuemax=${leaves.length} aria-valuenow=${here + 1} @click=${onClick} @keydown=${onKey}>
      ${parts}
      ${
        step.phase === "done"
          ? nothing
          : svg`<path class="pointer" d="M${x + pitch / 2} -1l-4.5-7h9z" />
            <rect x=${x} y=${y} width=${pitch} height=${pitch} />`
      }
    </svg>
  </section>`;
}
