/* Finds and parses a share link or a bare puzzle code, whatever a chat app has put around it. */
#ifndef READ_PARSE_LINK_H
#define READ_PARSE_LINK_H

#include "read/reading.h"

/* Whether the text has a whole link or code, or a damaged one and no puzzle beside it. */
bool text_holds_link(const char *text, const Rows *rows);

bool parse_link(const char *text, const Rows *rows, PuzzleKind wanted, Reading *reading);

#endif
