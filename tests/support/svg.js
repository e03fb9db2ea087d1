// Reads an exported picture back.

/** What its text elements say, in order. */
export const textsOf = (svg) =>
  [...svg.matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, words]) =>
    words.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );

/** The rows of each board that has a tile, from where its numbers stand. */
export function boardsOf(svg, size) {
  const groups = svg.split('<g text-anchor="middle">').map((part) => part.split("</g>")[0]);
  return groups.flatMap((group) => {
    const numbers = [...group.matchAll(/<text x="([1-9][\d.]*)" y="([\d.]+)"[^>]*>(\d+)</g)];
    const rows = Array.from({ length: size }, () => Array(size).fill(0));
    for (const [, x, y, value] of numbers) rows[Math.floor(y / 60)][Math.floor(x / 60)] = +value;
    return numbers.length > 0 ? [rows] : [];
  });
}

/** Each gear's digits, from the letters on its teeth. */
export const gearsOf = (svg) =>
  textsOf(svg)
    .filter((words) => /^[NS]$/.test(words))
    .map((pole) => "NS".indexOf(pole))
    .join("")
    .match(/.{8}/g);
