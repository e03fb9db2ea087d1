/* Test puzzles for a student's program, as puzzle codes, all within the judge's limits. */
#ifndef GEARS_MISTAKES_RECIPES_H
#define GEARS_MISTAKES_RECIPES_H

#include "base/random.h"
#include "base/text.h"

/* Gear mistakes show so often that the best of some seeded puzzles separates them well. */
enum { GEARS_CHOSEN_TESTS = 200, GEARS_EDGE_TESTS = 11 };

/* See Subject in diagnosis/subject.h. */
void gears_small_test(int index, int scoring, Text *code);
void gears_varied_test(int index, int scoring, Text *code);
/* The edge cases, and after them random puzzles of every length. */
void gears_hard_test(int index, int scoring, Random *random, Text *code);

#endif
