/* Predicts each byte of a text from the bytes before it. */
#ifndef PACKING_MODEL_H
#define PACKING_MODEL_H

#include <stdbool.h>
#include <stdint.h>

/* Codes the text as far as `end`, from where the last call stopped, and returns its start. An
 * instance codes one text. `is_code` says that it is WebAssembly code. */
const uint8_t *model_code(uint32_t end, bool is_code);

#endif
