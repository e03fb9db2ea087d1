export const pictures = {
  name: "Picture",
  content: "What to draw",
  step: "This step",
  sequence: { tiles: "Best sequence", gears: "Every command" },
  colour: "Colour",
  ink: "Black and white",
  format: "Format",
  save: "Save",
  showsAnswer: "This picture shows the hidden answer.",
  stopped: "Stopped before the end.",
  notCopied: "The clipboard is blocked. Save the picture instead.",
  notDrawn: "The PNG could not be made. Try SVG.",
};
