// Puts pictures and words together, and makes a file of the result.
import { element, escaped, moved, text } from "./svg.js";

/** @import { Picture } from "./svg.js" */

const FONTS = "Arial,Helvetica,'Malgun Gothic','Apple SD Gothic Neo','Noto Sans CJK KR',sans-serif";
const MARGIN = 16;

/** @param {string} words In font sizes, and on the wide side, as the reader's font is not known. */
export const widthOf = (words) =>
  [...words].reduce(
    (sum, sign) => sum + (/[ -?[-ln-vx-~]/.test(sign) ? 0.58 : /[A-LN-V]/.test(sign) ? 0.8 : 1.05),
    0,
  );

/** @type {(words: string, size: number, style?: import("./svg.js").Attributes) => Picture} */
export const label = (words, size, style) => ({
  width: widthOf(words) * size,
  height: 1.4 * size,
  body: text(words, 0, 0.7 * size, size, style),
});

/** @type {(picture: Picture, factor: number) => Picture} */
export const scaled = ({ width, height, body }, factor) => ({
  width: width * factor,
  height: height * factor,
  body: element("g", { transform: `scale(${+factor.toFixed(4)})` }, body),
});

/**
 * Rows of pictures, in columns that are as wide as their widest.
 * @type {(pictures: Picture[], gap: number, perRow?: number) => Picture}
 */
export function grid(pictures, gap, perRow = 1) {
  const widths = pictures
    .slice(0, perRow)
    .map((_, column) => Math.max(...pictures.map((p, i) => (i % perRow === column ? p.width : 0))));
  let [body, x, y, bottom] = ["", 0, 0, -gap];
  pictures.forEach((picture, i) => {
    if (i % perRow === 0) [x, y] = [0, bottom + gap];
    body += moved(x, y, picture.body);
    x += widths[i % perRow] + gap;
    bottom = Math.max(bottom, y + picture.height);
  });
  return { width: widths.reduce((sum, width) => sum + width + gap, -gap), height: bottom, body };
}

/**
 * @param {Picture} picture
 * @param {string} title For screen readers.
 * @param {boolean} [bare] Whether it can do without white paper behind it.
 * @returns {Picture} Its body is a whole SVG document.
 */
export function svgFile(picture, title, bare) {
  const margin = bare ? 0 : Math.max(MARGIN, Math.round(picture.width / 60));
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.ceil(side + 2 * margin),
  );
  const body = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "font-family": FONTS,
    },
    element("title", {}, escaped(title)),
    bare ? "" : element("rect", { width, height, fill: "#fff" }),
    moved(margin, margin, picture.body),
  );
  return { width, height, body };
}
