// How a program's memory is laid out: the first page, the stack, the globals and the heap.

export const MOST_MEMORY_BYTES = 2 ** 29;
export const STACK_BYTES = 2 ** 23;
export const PAGE_BYTES = 2 ** 16;
/**
 * The first page stands for the unmapped memory around a null pointer, and the stack ends above it.
 * These words in it hold the line that is running, the turns left until the next tick, and the
 * number of ticks so far.
 */
export const CELLS = { line: PAGE_BYTES - 4, fuel: PAGE_BYTES - 8, ticks: PAGE_BYTES - 12 };
