import { moveLesson } from "./move.js";
import { sequenceAnswer, sequenceQuestion } from "./predict.js";
import { savingsLesson } from "./savings.js";
import { searchLesson } from "./search.js";

/** @import { Scene } from "../../state/scene.js" */

/** @param {Scene} scene */
export function tilesLearn(scene) {
  const { topic, hidden, revealed } = scene.sheet.view;
  if (topic === "move") return moveLesson(scene);
  if (topic === "savings") return savingsLesson(scene);
  if (hidden) return sequenceQuestion(scene);
  return revealed ? sequenceAnswer(scene) : searchLesson(scene);
}
