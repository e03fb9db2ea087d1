import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/engine.js";
import { recorded } from "./recorded.js";

const { values, shapes } = recorded("calls");

const replyTo = ([name, first, ...rest]) =>
  engine.call(name, name === "read" ? Buffer.from(first) : first, ...rest);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A reply may gain keys, so only those that the release had are compared. */
function releasedPart(reply, released) {
  if (typeof reply !== "object" || !reply || !released) return reply;
  if (Array.isArray(reply)) return reply.map((item, i) => releasedPart(item, released[i]));
  return mapValues(released, (value, key) => releasedPart(reply[key], value));
}

function shapeOf(value) {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  return typeof value === "object" ? mapValues(value, shapeOf) : typeof value;
}

test("the engine's calls give the replies that they gave", () => {
  for (const { call, reply } of values) {
    assert.deepEqual(releasedPart(replyTo(call), reply), reply, call[0]);
  }
});

test("calls whose values may change keep their keys and types", () => {
  for (const { call, reply } of shapes) {
    assert.deepEqual(releasedPart(shapeOf(replyTo(call)), reply), reply, call[0]);
  }
});
