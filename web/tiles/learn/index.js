import { currentSheet } from "../../state/store.js";
import { moveLesson } from "./move.js";
import { sequenceQuestion } from "./predict.js";
import { searchLesson } from "./search.js";

export function tilesLearn() {
  const { topic, hidden } = currentSheet().view;
  if (topic === "move") return moveLesson();
  return hidden ? sequenceQuestion() : searchLesson();
}
