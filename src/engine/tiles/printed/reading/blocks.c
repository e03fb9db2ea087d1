#include "tiles/printed/reading/blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_BLOCKS = 30000, MOST_SIDE = 128, MOST_WIDTH = BOARD_MAX_CELLS };

static int heaviest(const int *weights, int most) {
    int best = 0;
    for (int i = 1; i <= most; i++) {
        if (weights[i] > weights[best]) best = i;
    }
    return best;
}

/* The width of the rows that hold the most numbers. Lone numbers are rows only of a 1×1 puzzle. */
static int usual_width(const Rows *rows, int puzzle_size) {
    int weights[MOST_WIDTH + 1] = {0};
    for (int i = 0; i < rows->count; i++) {
        const int width = rows->items[i].width;
        if (width <= MOST_WIDTH && (width > 1 || puzzle_size == 1)) weights[width] += width;
    }
    return heaviest(weights, MOST_WIDTH);
}

/* Gives a row's numbers and labels to the next row, as labels. */
static void demote(Rows *rows, int index) {
    const Row *row = &rows->items[index];
    Row *next = &rows->items[index + 1];
    Labels labels = row->labels;
    for (int i = 0; i < row->width; i++) labels_add(&labels, rows->numbers[row->start + i], false);
    labels_add(&labels, next->labels.numbers[LABEL_FIRST], false);
    labels_add(&labels, next->labels.numbers[LABEL_NAMED], true);
    labels_add(&labels, next->labels.numbers[LABEL_LAST], false);
    labels.alone = next->labels.alone || (row->width == 1 && !row->worded);
    next->labels = labels;
    next->gap = GAP_TEXT;
}

/* Keeps the rows of this width, but for those like "from 1 2" that stand alone or above a board. */
static void keep_width(Rows *rows, int width, bool whole_boards) {
    int kept = 0;
    for (int i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];
        const bool joined = (row[1].gap == GAP_NONE && row[1].width == width && row[1].worded) ||
                            (row->gap == GAP_NONE && kept > 0 && rows->items[kept - 1].worded);
        const bool remark = row->worded && !row->bracketed && !joined && !whole_boards;
        /* Only a named depth tells a 1×1 board from any other number. */
        const bool lone = width == 1 && row->labels.numbers[LABEL_NAMED] == NO_LABEL;
        if (row->width == width && !remark && !lone) {
            rows->items[kept++] = *row;
        } else {
            demote(rows, i);
        }
    }
    rows->items[kept] = rows->items[rows->count];
    rows->count = kept;
}

/* How many rows there are from this one to the next gap of at least this kind. */
static int run_height(const Rows *rows, int first, Gap gap) {
    int end = first + 1;
    while (end < rows->count && rows->items[end].gap < gap) end++;
    return end - first;
}

static int usual_height(const Rows *rows, Gap gap) {
    int weights[MOST_SIDE + 1] = {0};
    for (int i = 0, height; i < rows->count; i += height) {
        height = run_height(rows, i, gap);
        weights[height < MOST_SIDE ? height : MOST_SIDE] += height;
    }
    return heaviest(weights, MOST_SIDE);
}

static void add_block(Blocks *blocks, const Rows *rows, int first, int height) {
    int64_t *to = blocks_at(blocks, blocks->count);
    for (const Row *row = rows->items + first; row < rows->items + first + height; row++) {
        memcpy(to, rows->numbers + row->start, (size_t)row->width * sizeof *to);
        to += row->width;
    }
    blocks->labels[blocks->count++] = rows->items[first].labels;
    blocks->labels[blocks->count] = rows->items[first + height].labels;
}

/* A broken block ends the reading, since a board that is missed would look like a fault. */
static void cut_runs(Blocks *blocks, Rows *rows, int height, Gap gap, bool headed) {
    for (int i = 0; i < rows->count && !blocks->cut;) {
        int run = run_height(rows, i, gap);
        if (headed && run == height + 1) {
            demote(rows, i++);
            run--;
        }
        /* A line from another stream may land inside a board. */
        const bool split = run < height && blocks->count > 0 && i + run < rows->count;
        if (split && run + run_height(rows, i + run, gap) == height) run = height;
        const int end = i + run;
        if (blocks->count == 0 && end < rows->count) i += run % height;
        for (; i + height <= end && blocks->count < MOST_BLOCKS; i += height) {
            add_block(blocks, rows, i, height);
        }
        blocks->cut = i < end;
    }
}

static int64_t sum_of(const Blocks *blocks, int index) {
    int64_t sum = 0;
    for (const int64_t *at = blocks_at(blocks, index); at < blocks_at(blocks, index + 1); at++) {
        sum += *at % INT32_MAX;
    }
    return sum;
}

/* A move keeps the sum of the tiles, and a number that has lost a digit does not. */
static void drop_cut_ends(Blocks *blocks, const Rows *rows, const Board *puzzle) {
    const int last = blocks->count - 1;
    if (last < 1) return;
    if (rows->open_end && sum_of(blocks, last) != sum_of(blocks, last - 1)) {
        blocks->count--;
        blocks->cut = true;
    }
    const bool opens_text = rows->open_start && rows->items[0].start == 0;
    const int64_t sum = sum_of(blocks, 0);
    if (opens_text && sum != sum_of(blocks, 1) && sum != board_sum(puzzle)) {
        const size_t count = (size_t)--blocks->count;
        const size_t cells = (size_t)blocks->width * (size_t)blocks->height;
        memmove(blocks->numbers, blocks_at(blocks, 1), count * cells * sizeof *blocks->numbers);
        memmove(blocks->labels, blocks->labels + 1, (count + 1) * sizeof *blocks->labels);
    }
}

/* Whether rows of this width are whole boards: the first one holds all the puzzle's tiles. */
static bool are_whole_boards(const Rows *rows, int width, const Board *puzzle) {
    if (puzzle->size == 1 || width != board_cell_count(puzzle)) return false;
    const Row *row = rows->items;
    while (row->width != width) row++;
    int64_t sum = 0;
    for (int i = 0; i < width; i++) sum += rows->numbers[row->start + i];
    return sum == board_sum(puzzle);
}

void blocks_read(Blocks *blocks, const char *text, const Board *puzzle) {
    Rows rows;
    rows_scan(&rows, text);
    const int width = usual_width(&rows, puzzle->size);
    const bool whole = are_whole_boards(&rows, width, puzzle);
    keep_width(&rows, width, whole);

    /* Blank lines between all the rows part nothing. */
    const Gap gap = usual_height(&rows, GAP_BLANK) == 1 ? GAP_TEXT : GAP_BLANK;
    const int usual = usual_height(&rows, gap);
    const bool wide = width > puzzle->size && usual >= puzzle->size && usual > 1 && usual < width;
    const int height = wide ? usual : width;
    *blocks = (Blocks){
        .width = whole ? puzzle->size : width,
        .height = whole ? puzzle->size : height,
        .numbers = memory_new((size_t)(rows.count * width) + 1, sizeof *blocks->numbers),
        .labels = memory_new((size_t)rows.count + 1, sizeof *blocks->labels),
    };
    cut_runs(blocks, &rows, whole ? 1 : height, gap, !whole && width > 1 && usual == width + 1);
    drop_cut_ends(blocks, &rows, puzzle);
    rows_release(&rows);
}

void blocks_free(Blocks *blocks) {
    free(blocks->numbers);
    free(blocks->labels);
}
