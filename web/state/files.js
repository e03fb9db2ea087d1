// Opening files, by choosing or by dropping them.
import { legacyHookDecode } from "../../src/api/decoding.js";
import { LESSON_LIMITS } from "../../src/api/lesson/index.js";
import { readLesson } from "../../src/api/lesson/markdown.js";
import { DEFAULT_VIEW, resetAt, sameView } from "../../src/api/link-fields.js";
import { readInput } from "../../src/api/reading.js";
import { leaveChallenge } from "./challenges.js";
import { openDraft } from "./draft.js";
import { fitsTextArea, offerText, refuse } from "./long-text.js";
import { refuseLongSource, replaceSource } from "./programs.js";
import {
  decodeSource,
  fitsEditor,
  guessLanguage,
  languageOfFile,
  MOST_SOURCE_CHARACTERS,
} from "./source-text.js";
import { describe, switched } from "./state.js";
import { currentSheet, updateUi, updateView } from "./store.js";

/** @import { Notice } from "./state.js" */
/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<typeof readLesson>} Reading */

/** The block in which a copy of the page keeps its link. It holds `null` until the copy is saved. */
const SAVED_LINK = /<script [^>]*id="saved">"?([\w-]*)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: pictures and archives have them; text does not
const BINARY = /[\x00-\x08]/;

/** @param {string} text Undefined unless it is this page: a lesson or a source may quote the block. */
function savedLinkIn(text) {
  const link = /^\s*<!doctype/i.test(text) ? SAVED_LINK.exec(text)?.[1] : undefined;
  return link === "null" ? "" : link;
}

/**
 * Null if the file cannot be read. Of a huge one, it takes enough to be too long.
 * @template Content
 * @param {File} file
 * @param {number} bytes
 * @param {(start: ArrayBuffer) => Content} decode
 */
const startOf = (file, bytes, decode) =>
  file
    .slice(0, bytes)
    .arrayBuffer()
    .then(decode, () => null);

/** @param {File} file */
const sourceIn = (file) => startOf(file, 4 * MOST_SOURCE_CHARACTERS, decodeSource);

/** @param {File} file */
const lessonTextIn = (file) => startOf(file, 4 * LESSON_LIMITS.fileBytes, legacyHookDecode);

/** @type {(file: File) => Notice} */
const unreadable = ({ name }) => ({ kind: "file", fault: "unreadable", name });

/** @type {(store: Store, text: string) => boolean} A good one, of either puzzle. */
function hasCase({ engine, state }, text) {
  const reading = readInput(engine.core, text, state.puzzle);
  return reading.ok || Boolean(reading.partial ?? reading.error.otherPuzzle);
}

/** @type {(store: Store, file: File) => Promise<string | Notice>} Its text, or why it is refused. */
async function contentOf(store, file) {
  const { core, limits } = store.engine;
  const bytes = await startOf(file, limits.textBytes + 1, (start) => new Uint8Array(start));
  if (!bytes) return unreadable(file);

  const whole = legacyHookDecode(bytes);
  const text = savedLinkIn(whole) ?? whole;
  if (text.trim() === "" || (BINARY.test(text) && !hasCase(store, text))) {
    return { kind: "file", fault: "noPuzzle", name: file.name };
  }
  const tooLong = file.size > limits.textBytes && readInput(core, bytes, null);
  if (tooLong && !tooLong.ok) return { kind: "refused", error: tooLong.error };
  // UTF-16 without a byte-order mark has a NUL beside each digit.
  return text.replaceAll("\0", "");
}

/**
 * The texts one after another. Side by side they may read otherwise than alone, as when one starts
 * with a case count or is a link. Such a text has its cases written out plainly.
 * @type {(store: Store, texts: string[]) => string}
 */
function joined({ engine: { core, ask } }, texts) {
  if (texts.length === 1) return texts[0];
  /** @param {string} text */
  function plain(text) {
    const reading = readInput(core, text, null);
    if (!reading.ok) return null;
    const cases = reading.cases.map(({ code, stated, printed }) => [
      describe(ask, reading.puzzle, code).text,
      stated === undefined ? "" : `=> ${stated}\n`,
      printed === undefined ? "" : `wrong => ${printed}\n`,
    ]);
    return cases.map((lines) => lines.join("")).join("\n");
  }
  const alone = texts.map(plain);
  if (alone.includes(null)) return texts.join("\n\n");
  const wanted = alone.join("\n");
  const fitted = texts.map((text, i) => {
    const amongPlain = alone.with(i, text).join("\n\n");
    return plain(amongPlain) === wanted ? text : alone[i];
  });
  const together = fitted.join("\n\n");
  return plain(together) === wanted ? together : wanted;
}

/** @type {(store: Store, files: File[]) => Promise<void>} The first goes into Debug's editor. */
async function openInEditor(store, [file]) {
  const { name } = file;
  const text = await sourceIn(file);
  if (text === null) return refuse(store, unreadable(file));
  if (text.trim() === "" || BINARY.test(text)) return refuse(store, { kind: "no-source", name });
  if (!fitsEditor(text)) return refuseLongSource(store);
  leaveChallenge(store, "debug");
  const view = resetAt("close-mistake", currentSheet(store).view);
  updateView(store, { ...switched(view, { mode: "debug", hidden: view.hidden }), editor: true });
  replaceSource(store, text, languageOfFile(name));
}

/** @param {Store} store */
function editorOnShow(store) {
  const { mode, editor } = currentSheet(store).view;
  return mode === "debug" && editor;
}

/**
 * Away from the editor, a source is opened for the cases in its comments, if it has any.
 * @type {(store: Store, file: File, alone: boolean) => Promise<boolean>}
 */
async function isForEditor(store, file, alone) {
  const named = Boolean(languageOfFile(file.name));
  const textOf = async () => (await sourceIn(file)) ?? "";
  if (!editorOnShow(store)) return named && alone && !hasCase(store, await textOf());
  const text = await textOf();
  return named || Boolean(savedLinkIn(text) === undefined && guessLanguage(text));
}

/** @type {(store: Store, text: string) => void} The editor has no place for it, but the by-hand way has. */
function offerPuzzle(store, text) {
  const before = currentSheet(store);
  offerText(store, text);
  const sheet = currentSheet(store);
  if (editorOnShow(store) && sheet !== before && sheet.reading?.form !== "link") {
    updateView(store, { editor: false });
    updateUi(store, { way: "by-hand" });
  }
}

/** @type {(store: Store, reading: Reading) => void} */
function showLesson(store, reading) {
  if (reading.ok) openDraft(store, reading.lesson);
  if (!reading.ok || reading.remarks[0] || reading.notes[0])
    refuse(store, { kind: "lesson", reading });
}

/** @type {(store: Store, files: File[]) => Promise<void>} The first becomes a new draft. */
async function openLesson(store, [file]) {
  const text = await lessonTextIn(file);
  if (text === null) return refuse(store, unreadable(file));
  const saved = savedLinkIn(text);
  if (!saved) return showLesson(store, readLesson(store.engine.core, text));
  updateUi(store, { dialog: null });
  offerPuzzle(store, saved);
}

/**
 * A file of cases under headings is also a lesson. Outside Lessons, it needs more to open as one.
 * @type {(store: Store, file: File) => Promise<Reading | null>}
 */
async function lessonIn({ engine: { core } }, file) {
  if (!/\.(md|markdown)$/i.test(file.name)) return null;
  const text = (await lessonTextIn(file)) ?? "";
  const reading = readLesson(core, text);
  if (!reading.ok) return null;
  /** @param {import("../../src/api/lesson/index.js").Slide} slide */
  const taught = ({ note, stops: [first, second], playsOn }) =>
    /\p{L}/u.test(note) ||
    second ||
    !playsOn ||
    !sameView(first, { ...DEFAULT_VIEW, hidden: true });
  return reading.lesson.slides.some(taught) || !readInput(core, text, null).ok ? reading : null;
}

/** @type {(store: Store, files: File[]) => Promise<void>} All of them, or none. */
async function openFiles(store, files) {
  const alone = files.length === 1;
  if (alone && store.state.ui.dialog === "lessons") return openLesson(store, files);
  const lesson = alone && (await lessonIn(store, files[0]));
  if (lesson) return showLesson(store, lesson);
  for (const file of files) {
    if (await isForEditor(store, file, alone)) return openInEditor(store, [file]);
  }
  const texts = [];
  for (const file of files) {
    const content = await contentOf(store, file);
    if (typeof content !== "string") return refuse(store, content);
    texts.push(content);
  }
  if (texts.length > 0) offerPuzzle(store, joined(store, texts));
}

/** @type {(store: Store, open: typeof openFiles, multiple: boolean) => void} An engine fault is shown as for a click. */
function choose(store, open, multiple) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  input.addEventListener("change", () => {
    if (input.files?.length) open(store, [...input.files]).catch(reportError);
  });
  input.click();
}

/** @param {Store} store */
export const chooseFile = (store) => choose(store, openFiles, true);
/** @param {Store} store */
export const chooseLessonFile = (store) => choose(store, openLesson, false);
/** @param {Store} store */
export const chooseSourceFile = (store) => choose(store, openInEditor, false);

/** @param {Store} store Dragged text that is too long for a text area opens as a file does. */
export function followDrops(store) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer) return;
    const { files } = event.dataTransfer;
    const text = event.dataTransfer.getData("text");
    if (files.length === 0 && fitsTextArea(text)) return;
    event.preventDefault();
    if (files.length > 0) openFiles(store, [...files]).catch(reportError);
    else if (editorOnShow(store)) refuseLongSource(store);
    else offerText(store, text);
  });
}
