// Putting a slide on show: its stops, and the work that opens one.
import { shownStops } from "../../src/api/lesson/stops.js";
import { readView, writeFields } from "../../src/api/link.js";
import { DEFAULT_VIEW, sameView } from "../../src/api/link-fields.js";
import { newId, newSheet } from "./state.js";
import { currentSheet } from "./store.js";

/** @import { Slide } from "../../src/api/lesson/index.js" */
/** @import { View } from "../../src/api/link.js" */
/** @import { PageEngine } from "./engine.js" */
/** @import { Work } from "./state.js" */
/** @import { Store } from "./store.js" */

/** @type {(stop: View, now: View) => View} The lesson, the listing and the panel carry over. */
export const withChoices = (stop, { listing, form, present, slide, lesson }) => ({
  ...stop,
  listing,
  form,
  present,
  slide,
  lesson,
});

/** @type {(stops: View[], view: View) => number} */
export const indexOfStop = (stops, view) =>
  stops.findIndex((stop) => sameView(withChoices(stop, view), view));

/** @type {(engine: PageEngine, slide: Slide, stop: View) => boolean} A link can name any step. */
export function stopExists({ core, remember }, { puzzle, code }, stop) {
  const fields = writeFields(core, stop);
  return remember(`stop ${code} ${fields}`, () => readView(core, puzzle, code, fields, true).ok);
}

/** @type {(engine: PageEngine, slide: Slide) => View[]} Each once, or PageDown would go in circles. */
export const stopsOf = (engine, slide) =>
  engine.remember(JSON.stringify([slide.code, slide.stops, slide.playsOn]), () => {
    const playsOn = slide.playsOn && stopExists(engine, slide, slide.stops[slide.stops.length - 1]);
    const stops = shownStops(engine.ask, { ...slide, playsOn });
    return stops.filter((stop, i) => indexOfStop(stops, stop) === i);
  });

/** @type {(slide?: Slide) => View["present"]} The panel that suits it in Present. */
export const suitedPanel = (slide) =>
  slide?.stops.find(({ present }) => present !== "off")?.present ?? "work";

/**
 * The slide at this stop, as a new sheet.
 * @param {Store} store
 * @param {Slide} slide
 * @param {View} stop With its place in a lesson, if it has one.
 * @param {Slide} [left] The slide that is on show.
 * @returns {Partial<Work>}
 */
export function slideWork(store, slide, stop, left) {
  const { state, engine } = store;
  const { puzzle, code } = slide;
  const now = currentSheet(store).view;
  // The viewer's choice of listing, or of the code panel, holds until the lesson makes another.
  const [earlier] = left?.stops ?? [DEFAULT_VIEW];
  const listing = slide.stops[0].listing === earlier.listing ? now.listing : slide.stops[0].listing;
  const form = stop.form === DEFAULT_VIEW.form && stop.mode === "learn" ? now.form : stop.form;
  const choseCode = now.present === "code" && suitedPanel(left) !== "code";
  const present = now.present === "off" || choseCode ? now.present : suitedPanel(slide);
  return {
    puzzle,
    [puzzle]: newSheet(engine.ask, puzzle, code, { ...stop, listing, form, present }),
    sheetIds: { ...state.sheetIds, [puzzle]: newId() },
  };
}
