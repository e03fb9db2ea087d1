/* The engine's exports. Each takes strings and integers and returns JSON, which stays valid until
 * the next call; types.js describes it. A puzzle always comes in as its puzzle code, and none stays
 * in the engine. Arguments out of range return {"refused":true}. */
#ifndef EXPORTS_EXPORTS_H
#define EXPORTS_EXPORTS_H

#include <stdbool.h>

#ifdef __EMSCRIPTEN__
#define EXPORT __attribute__((used, visibility("default")))
#else
#define EXPORT
#endif

/* The one function that the engine asks of its host. `partial` is the JSON of the result so far, or
 * NULL. True means stop. */
bool host_should_stop(double done, const char *partial);

EXPORT const char *api_limits(void);

/* `puzzle` is 0 for whichever the text holds, 1 for 2048, 2 for gears. */
EXPORT const char *api_read(const unsigned char *bytes, int length, int puzzle);
EXPORT const char *api_read_places(const unsigned char *bytes, int length, int puzzle,
                                   int case_number);
EXPORT const char *api_link_seal(const char *code, const char *view);
EXPORT const char *api_link_open(const char *fragment);

EXPORT const char *api_tiles_describe(const char *code);
EXPORT const char *api_tiles_beyond_judge(const char *code);
EXPORT const char *api_tiles_random(int size, int percent_full, int highest_tile, int seed);
EXPORT const char *api_tiles_play(const char *code, const char *letters);
EXPORT const char *api_tiles_solve(const char *code, int move_limit);
/* The same, with a smaller limit on the transposition table. */
EXPORT const char *api_tiles_solve_within(const char *code, int move_limit, int table_bytes);
/* The answer alone, which is quicker. Null if it is stopped, and above 12 moves. */
EXPORT const char *api_tiles_answer(const char *code, int move_limit);
EXPORT const char *api_tiles_first_moves(const char *code, int move_limit);
EXPORT const char *api_tiles_tally(const char *code, int move_limit);

EXPORT const char *api_gears_describe(const char *code);
EXPORT const char *api_gears_random(int counted, int gear_count, int command_count, int seed);
EXPORT const char *api_gears_run(const char *code, int commands);
/* The same reply, worked out from `teeth`: the digits of all the gears after `done` commands. */
EXPORT const char *api_gears_resume(const char *code, int commands, int done, const char *teeth);
/* The first gears, at the start and after each of the first commands. */
EXPORT const char *api_gears_log(const char *code, int most_commands, int most_gears);
EXPORT const char *api_gears_targets(const char *code);

/* Challenges. Moves are numbers: see `game.h` in `tiles/lesson` and `gears/lesson`.
 * Different challenges with one limit. A seed gives the same ones first, whatever the count. */
EXPORT const char *api_challenge_new(int gears, int level, int seed, int count);
/* Another puzzle of the same kind and size: from the generator, where that can deal one. */
EXPORT const char *api_random_like(const char *code, int seed);
EXPORT const char *api_challenge_play(const char *code, int goal, int limit, const char *tried);
EXPORT const char *api_challenge_review(const char *code, int goal, int limit, const char *tried);
/* The answers that commands can lead to, the nearest first, as far as there is room to search. */
EXPORT const char *api_gears_goals(const char *code);

/* A lesson step, by its name in a link, or by its index if `seek` is not negative. */
EXPORT const char *api_move_step(const char *code, const char *letter, const char *position,
                                 int seek);
/* `teeth` holds the digits of all the gears before that command. */
EXPORT const char *api_gears_step(const char *code, int command, const char *teeth, int walking,
                                  const char *position, int seek);

/* The board's code with the outline of its search. Given that for `code`, with the same move limit,
 * the next three calls give the same replies without searching the boards again. */
EXPORT const char *api_search_outline(const char *code, int move_limit);
EXPORT const char *api_search_step(const char *code, int move_limit, int cuts, const char *name);
/* The name of a call's first step; if `call` is 0, of the step nearest to a path. */
EXPORT const char *api_search_seek(const char *code, int move_limit, int cuts, int call,
                                   const char *letters);
EXPORT const char *api_search_map(const char *code, int move_limit, int cuts);
/* The calls that the search makes with these cuts, at any move limit. */
EXPORT const char *api_search_cost(const char *code, int move_limit, int cuts);

/* Debug. `code` is any puzzle of the kind that the program solves; the move limit is for 2048.
 * `observations` is a space-separated list of test code, question and outcome, over and over. */
EXPORT const char *api_debug_mistakes(const char *code);
EXPORT const char *api_debug_fit(const char *code, int move_limit, const char *observations);
EXPORT const char *api_debug_next_test(const char *code, int move_limit, const char *observations);
/* A test whose question is one move, or the final teeth. */
EXPORT const char *api_debug_closer_look(const char *code, int move_limit,
                                         const char *observations);
/* The mistakes that fit, the one that has predicted the program, and the tests to run next. */
EXPORT const char *api_debug_cause(const char *code, int move_limit, const char *observations,
                                   int by_hand);
/* What the answers show whatever the bug is, and the tests that would show more. */
EXPORT const char *api_debug_clues(const char *code, int move_limit, const char *observations,
                                   int by_hand);
/* Small tests that between them expose every mistake. */
EXPORT const char *api_debug_pack(const char *code, int move_limit);
/* Seeded tests that are small enough to run by hand. */
EXPORT const char *api_debug_small_tests(const char *code, int count, int seed);
/* The edge cases, then random tests. */
EXPORT const char *api_debug_hard_tests(const char *code, int random_count, int seed);
/* The first way, from `first_way` on, that makes this puzzle simpler. For outside programs: the
 * product itself uses api_debug_shrink. */
EXPORT const char *api_debug_simpler(const char *code, int first_way);
/* The next test to run while shrinking a failing one. `verdicts` has a letter for each test that
 * this call has given so far: `y` if the program failed it too, `n` if not. */
EXPORT const char *api_debug_shrink(const char *code, const char *verdicts);
EXPORT const char *api_debug_counterexample(const char *code, int move_limit, const char *id,
                                            int variant);
EXPORT const char *api_tiles_compare(const char *code, int move_limit, const char *id, int variant);
EXPORT const char *api_gears_compare(const char *code, const char *id, int variant);
/* Reads the boards that a program printed for this puzzle. `outcome` is its answer, or empty. */
EXPORT const char *api_tiles_printed(const char *code, int move_limit, const char *text,
                                     const char *outcome);
/* The same finding again, from its token. */
EXPORT const char *api_tiles_seen(const char *token);
/* These judge each step of a trace: see `traced` in `tiles` and `gears`. */
EXPORT const char *api_tiles_traced(const char *code, const char *text);
EXPORT const char *api_tiles_unrestored(const char *code, int move_limit, const char *text,
                                        const char *origins);
EXPORT const char *api_gears_traced(const char *code, int first, const char *rows);
EXPORT const char *api_gears_marked(const char *code);

#endif
