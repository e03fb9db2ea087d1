// Helpers that all languages share.
import { html } from "lit-html";

/** @typedef {import("lit-html").TemplateResult | string} Phrase */

/** @param {number} count Counts get separators; tiles never do. Intl takes too long to start. */
export const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(first: Phrase, second: Phrase) => Phrase} Two sentences in a row. */
export const both = (first, second) => html`${first} <span class="unit">${second}</span>`;

const LONGEST_LIST = 10;

/** @param {number[]} values A line of tiles; a long one is cut short. */
export const listed = (values) =>
  values.slice(0, LONGEST_LIST).join(", ") + (values.length > LONGEST_LIST ? ", …" : "");
