#include "tiles/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "tiles/code.h"
#include "tiles/fast/solver.h"
#include "tiles/mistakes/chosen.h"
#include "tiles/mistakes/compare.h"
#include "tiles/mistakes/known.h"
#include "tiles/mistakes/recipes.h"
#include "tiles/mistakes/simpler.h"

static int solve(const Board *board, int move_limit, const Watcher *watcher) {
    Solution solution;
    solver_solve((SolverJob){board, move_limit, SOLVER_TABLE_BYTES, watcher}, &solution);
    return solution.best;
}

/* The solver's answers are not kept: it is quick, and may be stopped halfway. */
static void write_answer(int rule, Trial trial, const Board *board, Text *outcome) {
    if (rule == RIGHT_RULE) {
        text_add_int(outcome, tile_value(solve(board, trial.setting, trial.watcher)));
        return;
    }
    Program program = tiles_program(rule, trial.setting);
    program.watcher = trial.watcher;
    if (tiles_only_depth_differs(rule)) {
        text_add_int(outcome, tile_value(solve(board, program.move_limit, trial.watcher)));
    } else if (program_can_search(&program, board)) {
        uint8_t *known = known_answer(rule, trial);
        if (*known == 0) {
            const Finding finding = program_search(&program, board);
            if (finding.stopped) return;
            *known = (uint8_t)(finding.best + 1);
        }
        text_add_int(outcome, tile_value(*known - 1));
    }
}

static void write_outcome(int rule, Trial trial, Text *outcome) {
    Board board;
    REQUIRE(board_decode(&board, trial.code, strlen(trial.code)) == CODE_OK);
    if (trial.ask == ASK_ANSWER) {
        write_answer(rule, trial, &board, outcome);
    } else {
        const Program program = tiles_program(rule, 0);
        program_slide(&program, &board, (Direction)direction_of_letter(trial.ask));
        board_encode(&board, outcome);
    }
}

static bool is_single_cell(const char *code) {
    Board board;
    return board_decode(&board, code, strlen(code)) == CODE_OK && board.size == 1;
}

const Subject TILES_SUBJECT = {
    .mistake = tiles_mistake,
    .variant_name = tiles_variant_name,
    .applies = tiles_rule_applies,
    .outcome = write_outcome,
    .closer_looks = "LR",
    .special_cased = is_single_cell,
    .chosen_tests = CHOSEN_TESTS,
    .teaches = tiles_teaches,
    .small_test = tiles_small_test,
    .varied_test = tiles_varied_test,
    .edge_tests = TILES_EDGE_TESTS,
    .large_tests = TILES_LARGE_TESTS,
    .hard_test = tiles_hard_test,
    .simpler = tiles_simpler,
};
