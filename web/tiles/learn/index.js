import { moveLesson } from "./move.js";
import { sequenceQuestion } from "./predict.js";
import { searchLesson } from "./search.js";

/** @import { Scene } from "../../state/scene.js" */

/** @param {Scene} scene */
export function tilesLearn(scene) {
  const { topic, hidden } = scene.sheet.view;
  if (topic === "move") return moveLesson(scene);
  return hidden ? sequenceQuestion(scene) : searchLesson(scene);
}
