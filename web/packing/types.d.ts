/** The exports of pack.c and unpack.c. All but `length` are addresses in the memory. */
type Packer = {
  memory: WebAssembly.Memory;
  input(): number;
  pack(length: number): number;
  unpack(length: number): number;
};
