// The first words of a result.
import { html } from "lit-html";
import { icon } from "../controls/icons.js";

/** @type {(title: unknown, remark: unknown) => unknown} */
export const lead = (title, remark) =>
  html`<div class="outcome"><div><h2>${title}</h2><p class="muted">${remark}</p></div></div>`;

/** @type {(where: unknown, what: unknown) => unknown} */
export const alarm = (where, what) =>
  html`<p class="danger">${icon("close")}<b>${where}</b></p><h2>${what}</h2>`;
