// One renderer for each puzzle serves thumbnails, print, Share and the command.
export { boardPicture } from "./board.js";
export { gearsPicture } from "./gears.js";

/** @typedef {import("./svg.js").Picture} Picture */
