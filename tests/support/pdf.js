// What the page prints, read back through Poppler.
import { execFileSync } from "node:child_process";

const poppler = (tool, pdf, ...args) =>
  execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 });

export const printedPdf = (page) => page.pdf({ preferCSSPageSize: true });

export const unspaced = (text) => text.replaceAll(" ", "");

/** The lines of each page, in the order of drawing. Poppler only guesses at spaces, so they go. */
export const pageTexts = (pdf) =>
  unspaced(poppler("pdftotext", pdf, "-raw", "-", "-").toString())
    .split("\f")
    .slice(0, -1);

/** The words of each page, with their middles in points. */
export function pageWords(pdf) {
  const pages = poppler("pdftotext", pdf, "-bbox", "-", "-").toString().split("<page ").slice(1);
  return pages.map((page) =>
    [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
      ([, left, top, right, bottom, text]) => ({
        text,
        x: (+left + +right) / 2,
        y: (+top + +bottom) / 2,
      }),
    ),
  );
}

/** Each page as a picture, with three bytes to a pixel. */
export function pagePictures(pdf, dotsPerInch, ...options) {
  const bytes = poppler("pdftoppm", pdf, "-r", `${dotsPerInch}`, ...options, "-");
  const pictures = [];
  for (let at = 0; at < bytes.length; ) {
    const [head, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(
      bytes.toString("latin1", at, at + 30),
    );
    const start = at + head.length;
    at = start + 3 * width * height;
    pictures.push({ width: +width, height: +height, pixels: bytes.subarray(start, at) });
  }
  return pictures;
}

/** How near the ink comes to an edge of the paper, in pixels, and whether any of it has a colour. */
export function inkOf({ width, height, pixels }) {
  let [margin, coloured] = [width, false];
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue] = [pixels[3 * i], pixels[3 * i + 1], pixels[3 * i + 2]];
    if (red + green + blue === 3 * 255) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    margin = Math.min(margin, x, y, width - 1 - x, height - 1 - y);
    coloured ||= red !== green || green !== blue;
  }
  return { margin, coloured };
}
