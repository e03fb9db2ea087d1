// Cuts the page's script and styles in two, so that Solve need not wait until everything is unpacked.
// The modules do not know of it: the first use of anything in the later half loads that half, at once.
//
//     var firstHalf = function (load) { …; laterValues()[7](scene); …; return { start }; };
//     var laterHalf = function ([html, button, …]) { …; return […, tilesLearn, …]; };
import { parseSync, printSync } from "@swc/core";
import { transformSync } from "esbuild";

/**
 * The modules and sheets that Solve can be shown without, or after a `#` the declarations. What only they use
 * goes with them. Others may call them and put them in tables, but may not read them while starting;
 * tests/page/packing.test.js would notice.
 */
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

/** @param {string} name */
const isListed = (name) => LATER.some((pattern) => pattern.test(name));

/** @type {(node: any) => string[]} Of variables, in a syntax tree. A property has no `ctxt`. */
function namesIn(node) {
  if (node?.type === "Identifier") return "ctxt" in node ? [node.value] : [];
  return node instanceof Object ? Object.values(node).flatMap(namesIn) : [];
}

/** @typedef {{ path: string, node: any, declared: string[], used: string[], later: boolean }} Statement */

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
      return { path, node, declared, used, later: isListed(`${path}#${declared[0]}`) };
    });

/** @type {(all: Statement[], later: boolean) => { statements: Statement[], used: Set<string> }} */
function halfOf(all, later) {
  const statements = all.filter((statement) => statement.later === later);
  return { statements, used: new Set(statements.flatMap(({ used }) => used)) };
}

/** @type {(all: Statement[]) => ReturnType<typeof halfOf>[]} */
function halvesOf(all) {
  const [first, later] = [halfOf(all, false), halfOf(all, true)];
  const following = first.statements.filter(
    ({ path, declared }) =>
      // A library stays in one piece, since it may assign to its variables.
      !path.startsWith("node_modules") &&
      declared.some((name) => later.used.has(name)) &&
      !declared.some((name) => first.used.has(name)),
  );
  for (const statement of following) statement.later = true;
  return following.length > 0 ? halvesOf(all) : [first, later];
}

/** @param {{ statements: Statement[] }} half */
const textOf = ({ statements }) =>
  printSync({ ...parseSync(""), body: statements.map(({ node }) => node) }).code;

/** @param {{ statements: Statement[] }} half */
const declaredIn = ({ statements }) => statements.flatMap(({ declared }) => declared);

/** @param {string} script From esbuild, unminified: each module's path stands above its code. */
export function splitScript(script) {
  const modules = script.replace(/^export \{[^}]*\};\n$/m, "").split(MODULE_START);
  const [first, later] = halvesOf(modules.flatMap(statementsOf));
  const lent = declaredIn(first).filter((name) => later.used.has(name));
  const awaited = declaredIn(later).filter((name) => first.used.has(name));

  const define = Object.fromEntries(awaited.map((name, index) => [name, `LATER_${index}`]));
  const firstText = transformSync(textOf(first), { define, charset: "utf8" })
    // An entry of a table becomes a getter, so that making the table loads nothing.
    .code.replace(/(?<=[{,]\s+)(\w+): (LATER_\d+)(?=,|\s+\})/g, "get $1() { return $2; }")
    .replace(/\bLATER_(\d+)/g, "laterValues()[$1]");
  return [
    `var firstHalf = function (loadLaterHalf) {
      ${firstText}
      let loadedValues;
      const laterValues = () => (loadedValues ??= loadLaterHalf()([${lent}]));
      return { start };
    };`,
    `var laterHalf = function ([${lent}]) {
      ${textOf(later)}
      return [${awaited}];
    };`,
  ];
}

/**
 * The later half has every sheet from its first one on, so that the cascade keeps its order. Those
 * that it repeats pack into a few bytes.
 * @param {string} styles From esbuild, unminified.
 */
export function splitStyles(styles) {
  const sheets = styles.split(SHEET_START);
  /** @param {string} sheet */
  const isLater = (sheet) => isListed(pathOf(sheet));
  const halves = [
    sheets.filter((sheet) => !isLater(sheet)),
    sheets.slice(sheets.findIndex(isLater)),
  ];
  return halves.map((half) => half.join(""));
}
