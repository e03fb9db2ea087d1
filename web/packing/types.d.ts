/** The exports of pack.c and unpack.c. They return addresses in the memory. */
type Packer = {
  memory: WebAssembly.Memory;
  input(): number;
  pack(length: number, isCode: boolean): number;
  unpack(end: number, isCode: boolean): number;
};

/** Gives a part's bytes, or only the first `most` of them. Nothing is unpacked twice. */
type PackedPart = (most?: number) => Uint8Array<ArrayBuffer>;

/** The engine's code, in the two halves of starter.js. */
type CodeParts = Record<"firstCode" | "laterCode", PackedPart>;
type ElementName = `${typeof import("./stages.js").STAGES[number]}${"Style" | "Script"}`;
/** `data` is what follows the code in the engine. */
type TextParts = Record<"data" | ElementName, PackedPart>;
type PackedParts = CodeParts & TextParts;
