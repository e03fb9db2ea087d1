import { readFileSync } from "node:fs";

export const recorded = (name) =>
  JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));
