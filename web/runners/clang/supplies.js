// What the judge's GCC and glibc have and this toolchain lacks, and the program's ties to the host.
import { BITS_HEADER } from "../../../src/check/sources/c.js";

/** GCC's <iostream> brings these with it, and programs rely on that. */
export const STREAMS_HEADER = `
#include <iostream>
#include <istream>
#include <ostream>
#include <string>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <initializer_list>
#include <limits>
#include <new>
#include <stdexcept>
#include <typeinfo>
#include <utility>
#include <sys/types.h>
#include <__algorithm/equal.h>
#include <__algorithm/fill.h>
#include <__algorithm/copy.h>
#include <__algorithm/copy_backward.h>
#include <__algorithm/lower_bound.h>
#include <__algorithm/max.h>
#include <__algorithm/min.h>
#include <__algorithm/swap_ranges.h>
#include <__functional/operations.h>
#include <__iterator/back_insert_iterator.h>
#include <__iterator/next.h>
#include <__iterator/prev.h>
#include <__type_traits/rank.h>
namespace std {
template <class T> T __gcd(T a, T b) { return b == 0 ? a : std::__gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
`;

const MORE_HEADERS = `any charconv chrono cinttypes complex cstdarg forward_list optional
  string_view valarray variant`.replace(/\s*(\w+)/g, "#include <$1>\n");

/** These come before the toolchain's own. */
export const HEADERS = {
  "bits/stdc++.h": BITS_HEADER + MORE_HEADERS,
  "stdio.h": `
#include_next <stdio.h>
#if defined __cplusplus && __cplusplus < 201402L
extern "C" char *gets(char *);
#endif
`,
  __assertion_handler: `
#pragma once
extern "C" __attribute__((import_module("host"), import_name("misused"))) void __misused(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) __misused(message)
`,
};

/** Linked into every program. What is weak gives way to a student's function of that name. */
export const SUPPORT = `
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define HOST(name) __attribute__((import_module("host"), import_name(#name))) __host_##name
int HOST(tick)(int line, int since);
void HOST(strayed)(void *address);
void HOST(overflowed)(int from, int to);
int HOST(mayGrow)(int pages);
void HOST(outOfBounds)(void);
void HOST(noReturn)(void);

// The calls to these are put in after linking, which would otherwise drop them.
__attribute__((used, retain)) static void *const hooks[] = {
    __host_tick, __host_strayed, __host_overflowed, __host_mayGrow};

void __ubsan_handle_out_of_bounds_minimal(void) {
  static int told;
  if (!told) __host_outOfBounds();
  told = 1;
}
void __ubsan_handle_missing_return_minimal(void) { __host_noReturn(); }

// A write is slow, and a board is printed a cell at a time. The host asks for the rest after a crash.
__attribute__((constructor)) static void writeErrorsByLine(void) {
  static char line[BUFSIZ];
  setvbuf(stderr, line, _IOLBF, sizeof line);
}
__attribute__((export_name("flushErrors"))) void __flushErrors(void) { fflush(stderr); }

// As for system("pause") on the judge: no such command.
__attribute__((weak)) int system(const char *command) { return 127 << 8; }

// No longer in the standard, but still in glibc.
__attribute__((weak)) char *gets(char *line) {
  *line = 0;
  int matched = scanf("%[^\\n]", line);
  getchar();
  return matched == EOF ? NULL : line;
}

// This library skips a null pointer, as in scanf("%d", n), where glibc crashes.
int __real_vfscanf(FILE *, const char *, va_list);
int __wrap_vfscanf(FILE *file, const char *format, va_list targets) {
  va_list rest;
  va_copy(rest, targets);
  for (const char *at = format; (at = strchr(at, '%')) && at[1]; at += 2)
    if (at[1] != '%' && at[1] != '*' && !va_arg(rest, void *)) __host_strayed(0);
  va_end(rest);
  return __real_vfscanf(file, format, targets);
}
`;
