#include "tiles/clues/scale.h"

#include "tiles/clues/boards.h"
#include "tiles/clues/runs.h"

void find_large_tiles(Casebook *book) {
    const Run *large = NULL;
    const Run *small = NULL;
    EACH_RUN(run, book) {
        if (!run_is_wrong(run) || (large && large->right <= run->right)) continue;
        const Run *control = image_run(book, board_lowered(board_of(run)), 0);
        if (!run_is_right(control) || control->right == run->right) continue;
        large = run;
        small = control;
    }
    if (!large) return;
    casebook_add(book, (Clue){"large-tiles", {large, small}, 1, {large->right / small->right}});
    EACH_RUN(run, book) run->explained |= run->right >= large->right;
}

/* A right run of the same tiles on a smaller board, or NULL. */
static const Run *right_when_smaller(const Casebook *book, const Run *large) {
    const int size = board_of(large)->size;
    EACH_RUN(run, book) {
        if (!run_is_right(run) || board_of(run)->size >= size) continue;
        if (detail_of(run)->sum != detail_of(large)->sum || board_of(run)->size == 1) continue;
        const Board enlarged = board_enlarged(board_of(run), size);
        if (board_equal(&enlarged, board_of(large))) return run;
    }
    return NULL;
}

void find_large_board(Casebook *book) {
    const Run *smallest = casebook_first_wrong(book);
    if (!smallest || board_of(smallest)->size <= SMALL_BOARD) return;
    EACH_RUN(large, book) {
        const Run *small = run_is_wrong(large) ? right_when_smaller(book, large) : NULL;
        if (!small) continue;
        const int size = board_of(large)->size;
        casebook_add(book, (Clue){"large-board", {large, small}, 2, {size, board_of(small)->size}});
        EACH_RUN(run, book) run->explained = true;
        return;
    }
}

Clue set_single_cells_aside(Casebook *book) {
    const Run *control = NULL;
    Clue clue = {0};
    /* The single cells are sorted last. */
    EACH_RUN(run, book) {
        if (board_of(run)->size > 1) {
            if (!control && run_is_right(run) && detail_of(run)->tile_count == 1) control = run;
        } else if (control && run_is_wrong(run)) {
            if (!clue.id) clue = (Clue){.id = "single-cell", {run, control}};
            run->explained = true;
        }
    }
    return clue;
}
