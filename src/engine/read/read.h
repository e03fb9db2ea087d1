/* The reader finds the cases in whatever was typed, pasted or piped in, and passes over the rest.
 * Each stage takes time and memory in proportion to the text.
 *
 *     clean.h   text -> plain text
 *     lines.h   plain text -> lines of data, stated answers and notes
 *     rows.h    lines -> rows of tokens, each with its line
 *     cases.h   rows -> cases, by one of the grammars in grammars.h
 *
 * Boards in the judge's own format need none of them: see clean_boards.h.
 */
#ifndef READ_READ_H
#define READ_READ_H

#include "read/cases.h"

/* `source` is UTF-8. Returns whether it has no error. Free the reading whatever the result. */
bool read_input(Span source, PuzzleKind wanted, Reading *reading);

#endif
