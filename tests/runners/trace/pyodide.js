// The page's Python runtime under Node, where it starts faster than in a browser.
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { pythonRuntime } from "../../../web/runners/python/runtime.js";

const FOLDER = new URL("../../../web/runners/python/", import.meta.url);

export async function startPython() {
  const modules = readdirSync(FOLDER)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [name.slice(0, -3), readFileSync(new URL(name, FOLDER), "utf8")]);
  return pythonRuntime(await loadPyodide(), Object.fromEntries(modules));
}
