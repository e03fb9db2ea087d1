/** @param {Element | undefined} element For `ref`. After the draw, scrolls just enough to show it. */
export const bringIntoView = (element) =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest", inline: "nearest" }));
