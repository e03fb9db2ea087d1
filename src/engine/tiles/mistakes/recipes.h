/* Test boards for a student's program, as puzzle codes, all within the judge's limits. */
#ifndef TILES_MISTAKES_RECIPES_H
#define TILES_MISTAKES_RECIPES_H

#include "base/random.h"
#include "base/text.h"

enum { TILES_EDGE_TESTS = 13, TILES_LARGE_TESTS = 6 };

/* See Subject in diagnosis/subject.h. */
void tiles_small_test(int index, int move_limit, Text *code);
void tiles_varied_test(int index, int move_limit, Text *code);
/* The edge cases, of which the last are the only large boards, and after them random boards. */
void tiles_hard_test(int index, int move_limit, Random *random, Text *code);

#endif
