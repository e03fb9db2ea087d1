#include "tiles/clues/clues.h"

#include "tiles/clues/depth.h"
#include "tiles/clues/probes.h"
#include "tiles/clues/runs.h"
#include "tiles/clues/scale.h"
#include "tiles/clues/simple.h"
#include "tiles/clues/symmetry.h"

/* Whatever else is seen, wrong answers are too high, too low or both. */
static void find_trend(Casebook *book) {
    const Run *high = NULL;
    const Run *low = NULL;
    EACH_RUN(run, book) {
        const Run **first = run->got > run->right ? &high : &low;
        if (run_is_wrong(run) && !*first) *first = run;
    }
    if (high && low) {
        casebook_add(book, (Clue){.id = "high-and-low", {high, low}});
    } else if (high || low) {
        casebook_add(book, casebook_all_wrong(book, high ? "too-high" : "too-low"));
    }
}

bool tiles_find_clues(Casebook *book, int move_limit, const Watcher *watcher) {
    if (!board_runs_study(book, move_limit, watcher)) return false;
    casebook_find_same_answer(book);
    const Clue single_cell = set_single_cells_aside(book);
    find_large_tiles(book);
    find_large_board(book);

    /* While a simple board is wrong, a harder one says nothing about the depth. */
    const int before_simple = book->clue_count;
    find_simple_faults(book);
    const bool has_simple_fault = book->clue_count > before_simple;
    if (!has_simple_fault) find_depth_faults(book, move_limit);
    const bool is_telling = book->clue_count > 0;

    find_asymmetry(book, move_limit);
    const bool is_shared = book->clue_count == 0 && find_shared_fault(book, move_limit);
    if (single_cell.id) casebook_add(book, single_cell);
    if (!is_telling && !is_shared) find_trend(book);

    /* A fault that only a single cell has shown may be one of that size alone. */
    const Run *wrong = casebook_first_wrong(book);
    const bool has_enough = !wrong || (is_telling && board_of(wrong)->size > 1);
    if (!book->by_hand || !has_enough) want_boards(book, move_limit, has_simple_fault);
    return true;
}
