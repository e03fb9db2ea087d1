// JavaScript, run by the Node that runs this command.

const MODULE_SYNTAX = /^[ \t]*(?:import\s*[\w{*"]|export\s)/m;

/** @type {import("./workshop.js").Language} */
export const JAVASCRIPT = {
  id: "js",
  notCode:
    /\/\/.*|\/\*[\s\S]*?\*\/|(?<literal>`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g,

  openers: () => [
    { call: /\b(?:readFile(?:Sync)?|createReadStream)\s*\(/g, use: () => "input" },
    { call: /\b(?:(?:write|append)File(?:Sync)?|createWriteStream)\s*\(/g, use: () => "output" },
  ],

  async build({ source, workshop, warn }) {
    const moduleSyntax = MODULE_SYNTAX.exec(source.code);
    if (moduleSyntax) warn({ id: "module", line: source.lineAt(moduleSyntax.index) });
    const copy = moduleSyntax ? "source.mjs" : "source.cjs";
    workshop.write(copy, source.edited());
    const { errors } = await workshop.tool([process.execPath, "--check", copy]);
    // Node's own stack says nothing about the source.
    const said = errors?.replace(/\n+ {4}at [\s\S]*/, "");
    return { copy, errors: said, command: [process.execPath, copy] };
  },
};
