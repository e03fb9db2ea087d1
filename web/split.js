// Cuts the page's script and styles into stages, so that Solve need not wait until everything is
// unpacked. The modules do not know of it: the first use of anything in a stage loads it, at once.
//
//     var firstStage = function (load) { …; valuesOf(3)[7](scene); …; return { start }; };
//     var laterStage = function ([valuesOf, html, button, …]) { …; return […, tilesLearn, …]; };
import { parseSync, printSync } from "@swc/core";
import { transformSync } from "esbuild";
import { STAGES } from "./packing/stages.js";

/** What only Korean needs. */
const KOREAN = [/^web\/text\/ko\/|^src\/api\/words\/ko\.js/];

/** What Solve needs only for gears, for a large board, in an embed, or once someone acts. */
const SECOND = [
  /^web\/gears\/|^node_modules\/lit-html\/directives\/repeat/,
  /^web\/embed\/|^web\/tiles\/crowded\.js/,
  /^web\/text\/\w+\/(gears|embed|lessons)\.js/,
  /^web\/lessons\/lesson\.js#(?!inLesson)|^web\/state\/(edits\.js#with|challenges\.js#(leave|return))/,
  /^web\/controls\/(chips\.js#chips|dialog\.js#(dialog|copy))/,
  /^web\/shell\/(present\.js#present|notices\.js#(link|fault)Card|keys\.js#shortcut)/,
  /^web\/(wasm\/bytes\.js#(?!joined)|packing\/(bodies|engines\.js#whole))/,
  /#(searchDialog|errorView|foldedText|othersStatus|noticeWords|takeFromOtherTab|chooseCase)$/,
];

/** What Solve can be shown without. */
const LATER = [
  /^web\/((tiles|gears)\/)?(learn|debug|challenge)\//,
  /^web\/(listings|lessons\/ready)\/|^web\/(print\/(?!screen)|pictures\/index)/,
  /^web\/(embed|lessons)\/.*\.css/,
  /^web\/lessons\/(editor|shelf|sharing|rail\.js#rail$)/,
  /^web\/shell\/(help|share|statement)\.js/,
  /^web\/state\/(running|run-report|draft|source-text|rewrite|visual-edits)\.js/,
  /^web\/state\/(files\.js#open|challenges\.js#(open|resume))/,
  /^web\/text\/\w+\/(challenge|comparison|debug|differences|source|turning|print|pictures|statement)\./,
  /^web\/text\/\w+\/(learn\.js#(move|search|savings)|shell\.js#share)/,
  /^src\/api\/words\/(challenge|key|mistakes|clues|printed|warnings|picture|lesson)/,
  /^src\/api\/words\/\w+\.js#(errors|notes)/,
  /^src\/api\/(lesson\/(markdown|packed|cases|stops)|traced)\.js/,
  /^node_modules\/(fflate|lean-qr)\//,
];

const SHEET_START = /^(?=\/\* \S+\.css \*\/$)/m;
const MODULE_START = /^(?=\/\/ (?:\S+\.(?:m?js|md)|<define:\w+>)$)/m;

/** @param {string} module A script or a sheet, under the comment in which esbuild gives its path. */
const pathOf = (module) => module.slice(3, module.indexOf("\n"));

/**
 * A pattern names modules and sheets, or after a `#` declarations. What only they use goes with them.
 * An earlier stage may call them and put them in tables, but may not read them while it starts.
 * @param {string} name
 */
const stageOf = (name) =>
  1 + [KOREAN, SECOND, LATER].findLastIndex((list) => list.some((pattern) => pattern.test(name)));

/** @type {(node: any) => string[]} Of variables, in a syntax tree. A property has no `ctxt`. */
function namesIn(node) {
  if (node?.type === "Identifier") return "ctxt" in node ? [node.value] : [];
  return node instanceof Object ? Object.values(node).flatMap(namesIn) : [];
}

/** @typedef {{ path: string, node: any, declared: string[], used: string[], stage: number }} Statement */

/** @type {(node: any) => any[]} A statement that declares several variables becomes one for each. */
const singly = (node) =>
  node.declarations?.map((/** @type {any} */ one) => ({ ...node, declarations: [one] })) ?? [node];

/** @type {(module: string) => Statement[]} */
const statementsOf = (module) =>
  parseSync(module)
    .body.flatMap(singly)
    .map((node) => {
      const declared = namesIn(node.identifier ?? node.declarations?.[0].id);
      const used = namesIn(node).filter((name) => !declared.includes(name));
      const path = pathOf(module);
      return { path, node, declared, used, stage: stageOf(`${path}#${declared[0]}`) };
    });

/** @param {Statement[]} all Moves each on to the first stage that uses it. */
function followUsers(all) {
  /** @type {Map<string, number>} */
  const firstUse = new Map();
  for (const { used, stage } of all) {
    for (const name of used) firstUse.set(name, Math.min(stage, firstUse.get(name) ?? stage));
  }
  let moved = false;
  for (const statement of all) {
    const uses = statement.declared.flatMap((name) => firstUse.get(name) ?? []);
    // A library stays in one piece, since it may assign to its variables.
    if (uses.length === 0 || statement.path.startsWith("node_modules")) continue;
    moved ||= Math.min(...uses) > statement.stage;
    statement.stage = Math.max(statement.stage, Math.min(...uses));
  }
  if (moved) followUsers(all);
}

/** @param {Statement[]} statements */
const textOf = (statements) =>
  printSync({ ...parseSync(""), body: statements.map(({ node }) => node) }).code;

/** @type {(declaring: Statement[], using: Statement[]) => string[]} */
function namesBetween(declaring, using) {
  const used = new Set(using.flatMap((statement) => statement.used));
  return declaring.flatMap(({ declared }) => declared).filter((name) => used.has(name));
}

/** @type {(text: string, own: number, given: string[][]) => string} Later stages' names become calls. */
function reachingAhead(text, own, given) {
  const calls = given.flatMap((names, stage) =>
    stage > own ? names.map((name, index) => [name, `AHEAD_${stage}_${index}`]) : [],
  );
  return (
    transformSync(text, { define: Object.fromEntries(calls), charset: "utf8" })
      // An entry of a table becomes a getter, so that making the table loads nothing.
      .code.replace(/(?<=[{,]\s+)(\w+): (AHEAD_\w+)(?=,|\s+\})/g, "get $1() { return $2; }")
      .replace(/\bAHEAD_(\d+)_(\d+)/g, "valuesOf($1)[$2]")
  );
}

/** @param {string} script From esbuild, unminified: each module's path stands above its code. */
export function splitScript(script) {
  const modules = script.replace(/^export \{[^}]*\};\n$/m, "").split(MODULE_START);
  const all = modules.flatMap(statementsOf);
  followUsers(all);
  /** @param {(stage: number) => boolean} holds */
  const where = (holds) => all.filter(({ stage }) => holds(stage));
  const stages = STAGES.map((_, own) => {
    const statements = where((stage) => stage === own);
    const [earlier, others] = [where((stage) => stage < own), where((stage) => stage !== own)];
    const lent = ["valuesOf", ...namesBetween(earlier, statements)];
    return { text: textOf(statements), lent, given: namesBetween(statements, others) };
  });

  const allGiven = stages.map(({ given }) => given);
  const loader = `const loaded = [], lenders = [${stages.map(({ lent }) => `() => [${lent}]`)}];
    function valuesOf(stage) { return (loaded[stage] ??= load(stage)(lenders[stage]())); }`;
  return stages.map(({ text, lent, given }, own) => {
    const body = reachingAhead(own === 0 ? `${loader}\n${text}` : text, own, allGiven);
    const [parameter, result] = own === 0 ? ["load", "{ start }"] : [`[${lent}]`, `[${given}]`];
    return `var ${STAGES[own]}Stage = function (${parameter}) { ${body} return ${result}; };`;
  });
}

/**
 * A stage repeats the earlier stages' sheets that follow its own first one, so that the cascade
 * keeps its order. Those pack into a few bytes.
 * @param {string} styles From esbuild, unminified.
 */
export function splitStyles(styles) {
  const sheets = styles.split(SHEET_START);
  const stages = sheets.map((sheet) => stageOf(pathOf(sheet)));
  return STAGES.map((_, own) => {
    const first = stages.includes(own) ? stages.indexOf(own) : sheets.length;
    return sheets.filter((_, index) => index >= first && stages[index] <= own).join("");
  });
}
