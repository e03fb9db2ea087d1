// Puts together the parts that starter.js cut the engine into.
import { joined } from "../wasm/bytes.js";
import { readBodies, withBodies } from "./bodies.js";

/** @param {Pick<PackedParts, "firstCode" | "data">} parts */
export const starterEngine = (parts) => joined([parts.firstCode(), parts.data()]);

/** @param {CodeParts & Pick<TextParts, "data">} parts */
export function wholeEngine(parts) {
  // Those that the starter has are empty here.
  const bodies = readBodies(parts.laterCode());
  return withBodies(starterEngine(parts), (body, at) => (bodies[at].length ? bodies[at] : body));
}
