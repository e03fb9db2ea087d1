/* What the native suites share: checks, a look into replies, and the host. */
#ifndef NATIVE_CHECK_H
#define NATIVE_CHECK_H

#include "base/random.h"
#include "exports/exports.h"

#define CHECK(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))
_Noreturn void check_failed(const char *file, int line, const char *what);

/* The suites, which main.c runs. Each gets its own seeded numbers. */
void test_tiles(Random *random);
void test_gears(Random *random);
void test_fast_gears(Random *random);
void test_challenge(Random *random);
void test_learn(Random *random);
void test_debug(Random *random);
void test_clues(Random *random);
void test_patches(Random *random);
void test_printed(Random *random);
void test_traced(Random *random);
void test_kernel(Random *random);
void test_links(Random *random);
void test_reading(Random *random);

/* A copy of exactly the right size, so that ASan sees an overrun. It outlasts the next call and
 * is freed after the suite. */
char *keep(const char *chars, int length);

/* These find the first or last member called `key`, at any depth, and fail if there is none. */
long number_in(const char *json, const char *key);
long last_number_in(const char *json, const char *key);
char *string_in(const char *json, const char *key);
/* The sum of an array of numbers. */
long sum_in(const char *json, const char *key);
long last_sum_in(const char *json, const char *key);

bool contains(const char *json, const char *part);
bool is_refusal(const char *json);

/* The host says "stop" at this report from now, once. */
void stop_at_report(int report);

#endif
