/* Stops the engine on a programmer's error. Bad data gets a status instead.
 * A trap needs no I/O, unlike assert; the host catches it and starts a fresh engine. */
#ifndef BASE_REQUIRE_H
#define BASE_REQUIRE_H

#define REQUIRE(condition) ((condition) ? (void)0 : __builtin_trap())

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
