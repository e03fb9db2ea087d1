/* The envelope of a share link's fragment: `v1-CODE-FIELD-FIELD-CHECKSUM`.
 * The fields are the view state, which only src/api/link.js understands. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "base/code.h"

enum { LINK_KIND = 'v' };

/* Both parts point into the fragment. */
typedef struct {
    const char *code;
    size_t code_length;
    const char *view; /* the fields, joined by `-`; may be empty */
    size_t view_length;
} Link;

/* `fragment` must be empty. */
void link_seal(const char *code, const char *view, Text *fragment);

/* Takes a fragment without its `#`. On CODE_OK the puzzle code inside is valid too. */
CodeStatus link_open(Link *link, const char *fragment, size_t length);

/* Checks a puzzle code of either kind. */
CodeStatus puzzle_code_check(const char *code, size_t length);

#endif
