/* A fast path for boards exactly as the judge gives them, which is what long inputs mostly are.
 * The stages in read.h are the rule; this must only agree with them. */
#ifndef READ_CLEAN_BOARDS_H
#define READ_CLEAN_BOARDS_H

#include "read/cases.h"

/* At anything else, an error too, it returns false and leaves the reading empty. */
bool read_clean_boards(Span source, Reading *reading);

#endif
