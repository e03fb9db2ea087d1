#include "tiles/clues/runs.h"

#include <string.h>

#include "base/memory.h"
#include "base/require.h"
#include "tiles/clues/boards.h"
#include "tiles/code.h"
#include "tiles/fast/solver.h"

static bool study(Run *run, int move_limit, const Watcher *watcher) {
    BoardDetail *detail = run->detail = memory_new(1, sizeof *detail);
    const Board *board = &detail->board;
    REQUIRE(board_decode(&detail->board, run->code, strlen(run->code)) == CODE_OK);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        detail->tile_count += board->cells[cell] > 0;
    }
    detail->largest = tile_value(board_largest(board));
    detail->sum = (int)board_sum(board);

    Solution solution;
    solver_solve((SolverJob){board, move_limit, SOLVER_TABLE_BYTES, watcher}, &solution);
    for (int moves = 0; moves <= move_limit; moves++) {
        detail->by_depth[moves] = tile_value(solution.by_depth[moves]);
    }
    run->right = tile_value(solution.best);
    /* A 1×1 board goes last: programs treat it apart, so it says little about their moves. */
    const int size = board->size == 1 ? BOARD_MAX_SIZE + 1 : board->size;
    run->bulk = (size * BOARD_MAX_CELLS + detail->tile_count) * BOARD_MAX_EXPONENT + solution.best;
    return solution.proven == move_limit;
}

bool board_runs_study(Casebook *book, int move_limit, const Watcher *watcher) {
    EACH_RUN(run, book) {
        if (!study(run, move_limit, watcher)) return false;
    }
    casebook_sort(book);
    return true;
}

const Run *image_run(const Casebook *book, Board board, int image) {
    board = board_image(&board, image);
    EACH_RUN(run, book) {
        if (board_equal(board_of(run), &board)) return run;
    }
    return NULL;
}
