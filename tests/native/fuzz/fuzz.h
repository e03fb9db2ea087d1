/* What the two fuzz targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "../check.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Frees what the last input kept. The numbers depend on the bytes alone, so a finding repeats. */
Random input_begin(const uint8_t *bytes, size_t length);

bool is_utf8(const char *string);
/* Checks that a reply is well formed, and returns a kept copy. */
const char *checked(const char *reply);
/* The same, for a call that must not be refused. */
const char *accepted(const char *reply);
bool is_stopped(const char *reply);
bool same_string(const char *reply, const char *key, const char *string);

/* Each takes an accepted code through one feature, chosen at random to keep a run short. */
void follow_code(const char *code, Random *random);
void follow_board(const char *code, int size, Random *random);
void follow_gears(const char *code, Random *random);
void follow_debug(const char *code, Random *random);

#endif
