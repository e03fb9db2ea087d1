// The caption and the step controls, the same in every mode.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byHand, togglePlaying } from "../state/playback.js";
import { iconButton } from "./buttons.js";
import { icon } from "./icons.js";

/** @import { Action, Steps } from "../state/screen.js" */
/** @import { Scene } from "../state/scene.js" */

/**
 * @param {Scene} scene
 * @param {NonNullable<Steps["scrubber"]>} scrubber
 */
function scrubberView({ t, store }, { value, min = 0, max, ticks, seek }) {
  /** @param {number} at */
  const share = (at) => (max > min ? (at - min) / (max - min) : 0);
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => byHand(store, () => seek(target.valueAsNumber))();
  return html`<div class="scrubber" style="--at:${share(value)}">
    ${ticks.map((tick) => html`<i style="--at:${share(tick)}"></i>`)}
    <input type="range" aria-label=${t.shell.position} min=${min} max=${max}
      .value=${live(String(value))} @input=${onInput}>
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {Steps} steps
 */
export function stepBar(scene, steps) {
  const { state, t, store } = scene;
  const { playing } = state.ui;
  const { narrow } = state.device;
  const { scrubber } = steps;
  /** @param {Action} action */
  const step = (action) => action && byHand(store, action);
  const play = playing || steps.next || steps.first ? () => togglePlaying(store, steps) : null;
  const extras = narrow ? nothing : html`<div class="step-extras">${steps.extras}</div>`;
  const controls = html`<div class="step-controls">
      ${narrow ? nothing : iconButton("first", t.shell.first, step(steps.first))}
      ${iconButton("back", t.shell.back, step(steps.back), { testid: "step-back" })}
      <button class="pill ${steps.quietNext ? "" : "primary"}" data-testid="step-next" aria-disabled=${!steps.next}
        @click=${step(steps.next)}>${steps.nextLabel ?? t.shell.next}${icon("next")}</button>
      ${scrubber ? iconButton(playing ? "pause" : "play", playing ? t.shell.pause : t.shell.play, play) : nothing}
      ${scrubber ? scrubberView(scene, scrubber) : nothing}
      <span class="counter" data-testid="counter">${
        narrow && scrubber
          ? html`<b>${t.number(scrubber.value)}</b> / ${t.number(scrubber.max)}`
          : steps.counter
      }</span>
      ${extras}
    </div>`;
  return html`<footer class="step-bar ${steps.inline || steps.bare ? "inline" : ""}">
    <p class="caption" data-testid="caption" aria-live=${playing ? "off" : "polite"}
      aria-atomic="true"><span>${steps.caption}</span></p>
    ${steps.bare ? extras : controls}
  </footer>`;
}

/**
 * A long caption gets smaller type rather than more room, so the controls stay put.
 * @param {Element} root
 */
export function fitCaption(root) {
  const caption = root.querySelector(".caption");
  const words = caption?.firstElementChild;
  if (!caption || !words) return;
  caption.classList.remove("long");
  caption.classList.toggle("long", words.clientHeight > caption.clientHeight);
}
