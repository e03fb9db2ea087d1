// make bench, or make bench ONLY="race page".
import { cpus } from "node:os";
import { challenges } from "./challenges.js";
import { check } from "./check.js";
import { debug } from "./debug.js";
import { gearSteps } from "./gear-steps.js";
import { gears } from "./gears.js";
import { allocation, listings } from "./listings.js";
import { longTexts } from "./long-texts.js";
import { page } from "./page.js";
import { pasted } from "./pasted.js";
import { reading } from "./reading.js";
import { kinds, limits, race, reach } from "./search.js";
import { steps } from "./steps.js";

const PARTS = {
  race,
  kinds,
  reach,
  limits,
  listings,
  allocation,
  gears,
  "gear-steps": gearSteps,
  challenges,
  debug,
  check,
  reading,
  page,
  steps,
  pasted,
  texts: longTexts,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) await PARTS[name]();
