#include "read/tabs.h"

#include <string.h>

#include "read/lines.h"

typedef struct {
    int values;
    int tabs;
    int indent;  /* tabs before the first value */
    bool spaced; /* two values have only spaces between them */
} Layout;

static Layout layout_of(Span text) {
    Layout layout = {0};
    int tabs_at_last_value = 0;
    bool in_value = false;
    for (const char *c = text.start; c < text.end; c++) {
        const bool blank = is_one_of(*c, BLANKS QUOTES);
        layout.tabs += *c == '\t';
        if (!blank && !in_value) {
            if (layout.values == 0) layout.indent = layout.tabs;
            if (layout.values > 0 && layout.tabs == tabs_at_last_value) layout.spaced = true;
            tabs_at_last_value = layout.tabs;
            layout.values++;
        }
        in_value = !blank;
    }
    return layout;
}

Tabs tabs_in(const char *text) {
    Tabs tabs = {0};
    if (!strchr(text, '\t')) return tabs;
    Layout first = {0};
    bool indented = true;
    bool wider_below = false;
    LineCursor lines = {text, 1};
    for (TextLine line; lines_next(&lines, &line);) {
        if (line.kind != LINE_DATA) continue;
        const Layout layout = layout_of(line.text);
        if (layout.spaced && line.touches_hash && layout.values == 2) continue; /* `#1 10` */
        if (layout.spaced) return (Tabs){0};
        if (layout.values == 0) continue;
        if (first.values == 0) first = layout;
        tabs.is_table = tabs.is_table || layout.values > 1;
        indented = indented && layout.indent >= first.indent;
        wider_below = wider_below || layout.tabs > first.tabs;
    }
    if (first.values == 1 && indented && wider_below) tabs.indent = first.indent;
    return tabs;
}
