// What build.js puts into the script of a pack's worker.
/** The files of the pack, as they lie one after another. */
declare const PACK_INDEX: [name: string, start: number, length: number][];
declare const JAVA_HARNESS: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createModule;
}
