// The page's script and styles come in stages, each unpacked only once it is needed. split.js says
// what goes into each.

/** Each costs the unpacking of those before it. */
export const STAGES = /** @type {const} */ (["first", "korean", "second", "later"]);

/** @type {(parts: TextParts, id: ElementName) => void} Does nothing the second time. */
export function addElement(parts, id) {
  if (document.getElementById(id)) return;
  const element = document.createElement(id.endsWith("Style") ? "style" : "script");
  const textContent = new TextDecoder().decode(parts[id]());
  document.head.append(Object.assign(element, { id, textContent }));
}

/** @type {(parts: TextParts, last: number) => void} In order, for the sake of the cascade. */
export function addStyles(parts, last) {
  for (const stage of STAGES.slice(0, last + 1)) addElement(parts, `${stage}Style`);
}

/** @type {(parts: TextParts, index: number) => Function} Gives the function that its script sets. */
export function addStage(parts, index) {
  addStyles(parts, index);
  addElement(parts, `${STAGES[index]}Script`);
  return Reflect.get(window, `${STAGES[index]}Stage`);
}
