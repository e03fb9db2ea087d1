#include "read/gear_layout.h"

#include "base/memory.h"
#include "read/gear_rows.h"

enum { MOST_COUNTS = 2 }; /* before the gears: the cases, then T or K */

/* Where the parts of a one-line case are. */
typedef struct {
    int counts;
    int gears;
    int gear_width; /* in tokens */
} Fold;

static Fold fold_of_whole_gears(const Row *row) {
    Fold fold = {.gear_width = 1};
    while (fold.counts < row->count && !token_is_gear(&row->tokens[fold.counts])) fold.counts++;
    for (int i = fold.counts; i < row->count && token_is_gear(&row->tokens[i]); i++) fold.gears++;
    if (fold.counts > MOST_COUNTS) fold.gears = 0;
    return fold;
}

/* Whether the gears are all poles, and K, before or after them, counts the commands. */
static bool fold_fits(const Row *row, Fold fold, bool k_leads) {
    if (fold.gears < 1 || fold.gears > row->count / GEAR_TEETH) return false;
    const int end = fold.counts + fold.gears * GEAR_TEETH;
    const int after_k = row->count - end - !k_leads;
    if (after_k < 0 || after_k % 2 == 1) return false;
    const Row teeth = {.tokens = row->tokens + fold.counts, .count = end - fold.counts};
    return row->tokens[k_leads ? fold.counts - 1 : end].value == after_k / 2 &&
           row_has_only_poles(&teeth);
}

/* Spaced teeth look like counts and commands, so exactly one form must fit. */
static Fold fold_of_spaced_teeth(const Row *row) {
    Fold found = {0};
    int fitting = 0;
    for (int counts = 0; counts <= MOST_COUNTS; counts++) {
        const Fold judge = {counts, counts == 0 ? SCORED_GEARS : row->tokens[counts - 1].value,
                            GEAR_TEETH};
        const Fold swea = {counts, SCORED_GEARS, GEAR_TEETH};
        if (fold_fits(row, judge, false)) {
            found = judge;
            fitting++;
        }
        if (counts > 0 && fold_fits(row, swea, true)) {
            found = swea;
            fitting++;
        }
    }
    return fitting == 1 ? found : (Fold){0};
}

static void add_part(Rows *out, const Row *row, int *at, int count) {
    if (out->rows) {
        Row *part = &out->rows[out->count];
        *part = *row;
        part->tokens += *at;
        part->count = count;
        part->after_title = row->after_title && *at == 0;
    }
    out->count++;
    *at += count;
}

/* Empty cells are teeth where they make up a gear's eight; elsewhere they are only padding. */
static Row without_padding(Row row, Reading *reading) {
    if (row.count > 2 && row_width(&row) == GEAR_TEETH) row.count = GEAR_TEETH;
    row.padding = 0;
    while (row.count > 0 && row.count != GEAR_TEETH && row.tokens[0].length == 0) {
        row.tokens++;
        row.count--;
    }
    for (int i = 0; i < row.count; i++) {
        if (row.tokens[i].length == 0) reading_note(reading, NOTE_EMPTY_CELLS, row.line, 0);
    }
    return row;
}

/* Returns whether the row stays as it is. */
static bool lay_out(const Row *source, Rows *out, Reading *reading) {
    const Row row = without_padding(*source, reading);
    int at = 0;
    Fold fold = {0};
    if (row.kind == ROW_DATA && row.count > 1) {
        fold = fold_of_whole_gears(&row);
        if (fold.gears == 0) fold = fold_of_spaced_teeth(&row);
    }
    if (fold.gears == 0) {
        if (row.count > 0) add_part(out, &row, &at, row.count);
        return row.count == row_width(source);
    }
    for (int i = 0; i < fold.counts; i++) add_part(out, &row, &at, 1);
    for (int i = 0; i < fold.gears; i++) add_part(out, &row, &at, fold.gear_width);
    if (at < row.count) reading_note(reading, NOTE_ONE_LINE, row.line, 0);
    if ((row.count - at) % 2 == 1) add_part(out, &row, &at, 1);
    while (at < row.count) add_part(out, &row, &at, 2);
    return false;
}

Rows gear_layout(const Rows *rows, Reading *reading) {
    Rows out = {0};
    bool same = true;
    for (int i = 0; i < rows->count; i++) same = lay_out(&rows->rows[i], &out, reading) && same;
    if (same) return *rows;
    Row *room = memory_new((size_t)out.count, sizeof(Row));
    out = (Rows){.rows = room, .titles = rows->titles, .title_count = rows->title_count};
    for (int i = 0; i < rows->count; i++) lay_out(&rows->rows[i], &out, reading);
    return out;
}
