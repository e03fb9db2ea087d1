// Stepping through 2048 at the limits of size, in Chromium: how soon a step shows, whether quick
// presses are all obeyed, and how long the main thread is ever held.
import { readFragment, writeFragment } from "../../src/api/link.js";
import { launchChromium } from "../support/chromium.js";
import { engine } from "../support/engine.js";
import { boardsOf, KINDS } from "./boards.js";
import { open } from "./instruments.js";
import { median, ms, printTable } from "./report.js";
