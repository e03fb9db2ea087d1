// The command's own sentences, in the user's language. api/words has those about the input.

const { LC_ALL, LC_MESSAGES, LANG, LANGUAGE } = process.env;
// Windows sets none of these variables.
const locale =
  LC_ALL || LC_MESSAGES || LANG || LANGUAGE || new Intl.DateTimeFormat().resolvedOptions().locale;

export const language = /^ko(?![a-z])/i.test(locale) ? "ko" : "en";

export const { words } = await (language === "ko" ? import("./ko.js") : import("./en.js"));
