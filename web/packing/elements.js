// Adds the page's packed styles and scripts to the document.

/** @type {(parts: TextParts, id: ElementName) => void} Does nothing the second time. */
export function addElement(parts, id) {
  if (document.getElementById(id)) return;
  const element = document.createElement(id.endsWith("Style") ? "style" : "script");
  const textContent = new TextDecoder().decode(parts[id]());
  document.head.append(Object.assign(element, { id, textContent }));
}
