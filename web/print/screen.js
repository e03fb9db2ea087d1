// What the browser prints. A dialog cannot run on over pages, so what one offers for printing is
// put ahead of the page while the browser prints, and screen.css hides the page.
import { render } from "lit-html";

/** @typedef {HTMLElement & { onPaper?: () => unknown }} Offer Without that function, it is copied. */

/** @param {HTMLElement} root */
export function followPrinting(root) {
  const { style } = document.body;
  /** @param {boolean} printing A large board has a drawing of its own for paper. */
  function redrawBoards(printing) {
    for (const group of root.querySelectorAll(".on-paper")) {
      group.innerHTML = printing ? `${/** @type {Offer} */ (group).onPaper?.()}` : "";
    }
  }
  function clear() {
    redrawBoards(false);
    document.getElementById("paper")?.remove();
    style.page = "";
  }
  addEventListener("afterprint", clear);
  addEventListener("beforeprint", () => {
    clear();
    redrawBoards(true);
    /** @type {Offer | null} */
    const offer = root.querySelector(".sheet-preview, .rules > .dialog-body");
    if (!offer) return;
    const paper = Object.assign(document.createElement("div"), { id: "paper" });
    render(offer.onPaper?.() ?? offer.cloneNode(true), paper);
    root.before(paper);
    // Firefox adds a blank page where the name changes, even with nothing left to print.
    style.page = offer.dataset.paper ?? "";
  });
}
