// The entry of the Python pack: starts Pyodide inside the sandbox.
import { serve } from "../sandbox/serve.js";
import copying from "./copying.py";
import harness from "./harness.py";
import loops from "./loops.py";
import { pythonRuntime } from "./runtime.js";
import * as tracer from "./trace.js";

const MOST_MEMORY_BYTES = 2 ** 29;
const PAGE_BYTES = 2 ** 16;

/** Pyodide would take 4 GB. Refused sooner, the program gets a MemoryError and the tab survives. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

serve(async () => {
  capMemory();
  // Pyodide refuses a worker that has this, but a module worker does not start in the sandbox.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///pack/",
  });
  return pythonRuntime(pyodide, { copying, harness, loops, ...tracer });
});
