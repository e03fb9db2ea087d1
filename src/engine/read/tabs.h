/* Tells tabs that are only blanks from tabs that separate a spreadsheet's cells. */
#ifndef READ_TABS_H
#define READ_TABS_H

#include <stdbool.h>

typedef struct {
    bool is_table; /* a tab stands between two values, and no row separates values by spaces */
    int indent;    /* tabs before every row, the size line too, which are therefore no cells */
} Tabs;

Tabs tabs_in(const char *text);

#endif
