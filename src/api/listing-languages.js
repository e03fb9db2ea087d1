// The programming languages of the listings that students see, by their names in a link. The first
// is the default. Each has its files in web/listings, and the words that the code pane sets in bold.

export const LISTING_LANGUAGES = {
  c: {
    label: "C",
    extension: "c",
    keywords: "bool break continue else for if int long return static void while",
  },
  cpp: {
    label: "C++",
    extension: "cpp",
    keywords: "auto bool break continue else for if int long return using void while",
  },
  java: {
    label: "Java",
    extension: "java",
    keywords:
      "boolean break class continue else for if import in int long new return static void while",
  },
  python: {
    label: "Python",
    extension: "py",
    keywords: "break continue def else for global if import in int not return while",
  },
};

/** @typedef {keyof typeof LISTING_LANGUAGES} ListingLanguage */

export const LISTING_NAMES = /** @type {ListingLanguage[]} */ (Object.keys(LISTING_LANGUAGES));
