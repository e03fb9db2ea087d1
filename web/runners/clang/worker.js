// The entry of the C and C++ pack.
import { serve } from "../sandbox/serve.js";
import { clangRuntime } from "./runtime.js";

serve(async (files) => {
  const { runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return clangRuntime(files);
});
