// A picture's SVG as the file or the clipboard item that other programs take.

/** @import { Picture } from "../../src/api/picture/index.js" */

const SVG = "image/svg+xml";
const PNG = "image/png";
/** A PNG has twice the SVG's size, or more if that is needed to fill a slide. */
const SHORTEST_LONG_SIDE = 1600;
/** What every browser's canvas can hold. iOS has the least room. */
const LONGEST_SIDE = 8000;
const MOST_PIXELS = 16e6;

/** @param {Picture} file The page's policy lets in no other kind of image. */
export const dataUrl = ({ body }) => `data:${SVG},${encodeURIComponent(body)}`;

/** @type {(file: Picture) => Promise<Blob>} */
async function png(file) {
  const { width, height } = file;
  const long = Math.max(width, height);
  const scale = Math.min(
    Math.max(2, SHORTEST_LONG_SIDE / long),
    LONGEST_SIDE / long,
    Math.sqrt(MOST_PIXELS / width / height),
  );
  const image = new Image();
  image.src = dataUrl(file);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).drawImage(
    image,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
}

/** @type {(file: Picture, format: "png" | "svg") => Promise<Blob>} */
export const blobOf = async (file, format) =>
  format === "png" ? png(file) : new Blob([file.body], { type: SVG });

/**
 * Safari takes only an item that was made within the click, so the PNG goes in as a promise.
 * An SVG goes as text, which drawing programs paste as a picture, and as an image where it can.
 * @type {(file: Picture, format: "png" | "svg") => Promise<void>}
 */
export function copyPicture(file, format) {
  const { clipboard } = navigator;
  if (format === "png") return clipboard.write([new ClipboardItem({ [PNG]: png(file) })]);
  if (!window.ClipboardItem?.supports?.(SVG)) return clipboard.writeText(file.body);
  const items = [SVG, "text/plain"].map((type) => [type, new Blob([file.body], { type })]);
  return clipboard.write([new ClipboardItem(Object.fromEntries(items))]);
}
