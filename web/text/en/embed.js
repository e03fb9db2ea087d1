import { number } from "../shared/format.js";

export const embed = {
  name: "Embed",
  intro: "Paste the code into the HTML of a blog post or a course page.",
  code: "Embed code",
  preview: "Preview",
  /** @param {string} file */
  beside: (file) =>
    `This code works only if you put this page's file, ${file}, in the same folder as your own page. For a blog service, host the file and enter its address above.`,
  insecure: "A site on https:// will not show a page from http://.",
  open: "Open in Tiles & Gears",
  noTabs: "This site blocks new tabs. Copy the address instead.",
  /** @param {number} count */
  manyGears: (count) => `Scroll sideways to see all ${number(count)} gears.`,
};
