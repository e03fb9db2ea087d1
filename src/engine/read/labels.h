/* What a line that starts with a letter may be, other than a title. */
#ifndef READ_LABELS_H
#define READ_LABELS_H

#include "read/span.h"

typedef enum {
    LABEL_NONE,
    LABEL_ANSWER, /* `ans: 16` */
    LABEL_OUTPUT, /* `Sample Output 1`, with the answers below it */
} Label;

/* For an answer, narrows `text` to the number. */
Label label_of(Span *text);

/* Whether the line is only the Copy button of a judge's page. */
bool is_copy_button(Span text);

/* Whether the line is gears written with N and S, perhaps with one wrong letter. */
bool spells_poles(Span text);

/* Whether the line declares data, like `int a[2][2] = {`. If so, narrows `text` to the literal. */
bool take_declaration(Span *text);

#endif
