// What a run says about single lines: the marks in the editor, and the notes that lead to them.
import { html, nothing } from "lit-html";
import { PRINT_LINES } from "../../src/api/print-lines.js";
import { describeWarning } from "../../src/api/words/warnings.js";
import { heading } from "../controls/buttons.js";
import { tidied } from "../state/source-text.js";
import { showLine } from "./editor.js";
import { folded } from "./findings.js";
import { copyBox } from "./runs.js";

/** @import { Site } from "../../src/check/judge.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Mark } from "./editor.js" */
/** @import { Ran } from "./run-evidence.js" */

const SHOWN_ERRORS = 5;

/** @type {(scene: Scene, ran?: Ran) => Mark[]} The most telling first. */
export function marksOf({ t }, ran) {
  if (!ran?.details || ran.edited) return [];
  const { refusal, trace, aside, warnings } = ran.details;
  const { verdict, line } = ran.record;
  const { marks } = t.source;
  const stoppedBy = verdict === "crash" || verdict === "compile-error" ? "error" : "stopped";
  return /** @type {Mark[]} */ ([
    { line, kind: "fault", label: marks[stoppedBy] },
    ...(refusal?.errors ?? []).slice(0, SHOWN_ERRORS).map(({ line }) => ({ line, kind: "fault" })),
    // The bug is often on none of these, so none is drawn as a fault.
    ...(trace?.likely ?? []).map((line) => ({ line, kind: "likely", label: marks.likely })),
    ...[aside, ...warnings].map((each) => ({ line: each?.line, kind: "warning" })),
  ]).filter((mark) => mark.line > 0);
}

/** @type {(scene: Scene, ran: Ran, line?: number, shown?: number) => unknown} A link, until an edit. */
export function lineLink({ t, store }, { details, edited }, line, shown) {
  if (!line) return nothing;
  const name = t.source.line(line);
  if (!details || edited) return html`<b>${shown ?? name}</b>`;
  return html`<button class="link" aria-label=${name} data-testid="line-${line}"
    @click=${() => showLine(store, line, true)}>${shown ?? name}</button>`;
}

/** @type {(scene: Scene, ran: Ran, site: Site) => unknown} The line itself, and what was said of it. */
function siteView(scene, ran, { line = 0, message }) {
  const code = ran.attempt?.text.split("\n", line)[line - 1]?.trim();
  if (!code && !message) return nothing;
  return html`<div class="site">
    ${code ? html`<p>${lineLink(scene, ran, line)} <code>${code}</code></p>` : nothing}
    ${message ? html`<pre class="danger">${message}</pre>` : nothing}
  </div>`;
}

/** @type {(title: string, text?: string) => unknown} */
const quoted = (title, text) =>
  text ? html`<section>${heading(title)}<pre>${text}</pre></section>` : nothing;

/** @type {(scene: Scene, ran: Ran) => unknown} What the compiler or the failing run left behind. */
export function remains(scene, ran) {
  const { source } = scene.t;
  if (!ran.details) return nothing;
  const { refusal, message, output, errors } = ran.details;
  const { line, got, failed } = ran.record;
  if (refusal?.errors.length) {
    return html`${refusal.errors.slice(0, SHOWN_ERRORS).map((error) => siteView(scene, ran, error))}
      ${folded(source.compilerSaid, html`<pre>${refusal.text}</pre>`)}`;
  }
  if (refusal) return quoted(source.compilerSaid, refusal.text);
  if (got && failed.length === 1) return nothing;
  // Its last line has been explained, and that needs the room.
  if (ran.evidence && !line) return folded(source.output, html`<pre>${output}</pre>`);
  return html`${siteView(scene, ran, { line, message })}${quoted(source.output, output)}
    ${message ? nothing : quoted(source.errors, errors)}`;
}

/** @type {(scene: Scene, ran: Ran) => unknown} */
export function likelyLines(scene, ran) {
  const likely = ran.details?.trace?.likely ?? [];
  if (likely.length === 0) return nothing;
  return html`<p class="likely-lines" data-testid="likely-lines"><b>${scene.t.source.likely}</b>
    ${likely.map((line) => lineLink(scene, ran, line, line))}</p>`;
}

/** @type {(scene: Scene, ran: Ran) => unknown} */
export function printLineOffer(scene, { attempt, details, evidence }) {
  const { state, t } = scene;
  const { seen } = evidence ?? {};
  const shown = seen?.faulty || details?.trace || (seen && details?.hasPrintLine);
  if (state.puzzle !== "tiles" || !attempt || !evidence || shown) return nothing;
  const offer = folded(
    t.source.seeInside,
    html`<p>${t.source.addLine}</p>${copyBox(scene, "print-line", t.debug.printLine, PRINT_LINES[attempt.language])}`,
    "print-offer",
  );
  return html`<div class="print-offer">${offer}</div>`;
}

/** @type {(scene: Scene, ran: Ran) => unknown} A fault that only the page's checks catch. */
export function caughtFault(scene, ran) {
  const { source, shell } = scene.t;
  const { aside } = ran.details ?? {};
  if (!aside) return nothing;
  const input = copyBox(scene, "aside-input", shell.input, aside.input);
  return html`<section>${heading(source.aside, aside.kind && source.crashes[aside.kind])}
    ${siteView(scene, ran, aside)}${folded(source.asideInput, input)}</section>`;
}

/** @type {(scene: Scene, ran: Ran) => unknown} A program for the other puzzle fails like this. */
export function puzzleDoubt({ state, t }, { details, record }) {
  if (!details?.noneRight || details.trace || record.cause) return nothing;
  return html`<p data-testid="none-right">${t.source.noneRight(t[state.puzzle].name)}</p>`;
}

/** @type {(scene: Scene, ran: Ran) => unknown} What holds whatever the verdict is. */
export function asides(scene, ran) {
  const { t, language } = scene;
  const { attempt, details } = ran;
  if (!attempt || !details) return nothing;
  const { unanswered, caveat, skipped, warnings } = details;
  const objections = warnings
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map((each) => html`${lineLink(scene, ran, each.line)} ${describeWarning(each, language)}`);
  if (tidied(attempt.text) !== attempt.text) objections.push(html`${t.source.tidied}`);
  return html`${unanswered ? folded(t.source.unanswered, copyBox(scene, "unanswered", t.shell.input, unanswered)) : nothing}
    ${
      objections.length > 0
        ? html`<section data-testid="objections">${heading(t.source.objections)}${objections.map((each) => html`<p>${each}</p>`)}</section>`
        : nothing
    }
    ${caveat ? html`<p class="muted">${t.source.caveats[caveat]}</p>` : nothing}
    ${skipped > 0 ? html`<p class="muted" data-testid="skipped">${t.source.skipped(skipped)}</p>` : nothing}`;
}
