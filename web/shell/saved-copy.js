// A copy of this page with a link's fragment inside. The fragment sits in a JSON block, so the
// copy's script and its hash in the security policy stay the same.
import { download } from "../controls/download.js";

/** @param {ParentNode} page */
const savedBlock = (page) => /** @type {HTMLElement} */ (page.querySelector("#saved"));

/** @param {HTMLElement} blankPage Returns the fragment that this copy was saved with, or "". */
export function savedFragment(blankPage) {
  const block = savedBlock(blankPage).textContent ?? "";
  try {
    return String(JSON.parse(block) ?? "");
  } catch {
    return block; // It will be reported as a damaged link.
  }
}

/**
 * @param {HTMLElement} blankPage
 * @param {string} fragment Letters, digits and hyphens only, so it cannot end the block.
 * @param {string} [title] A lesson's, for the file's name.
 */
export function downloadCopy(blankPage, fragment, title) {
  const page = /** @type {HTMLElement} */ (blankPage.cloneNode(true));
  savedBlock(page).textContent = JSON.stringify(fragment);
  const name = title || `tiles-and-gears-${fragment.slice(-7)}`;
  download(`${name}.html`, `<!doctype html>\n${page.outerHTML}`, "text/html");
}
