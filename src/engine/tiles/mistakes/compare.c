#include "tiles/mistakes/compare.h"

#include <string.h>

#include "base/require.h"
#include "tiles/code.h"
#include "tiles/fast/solver.h"
#include "tiles/mistakes/difference.h"
#include "tiles/mistakes/mistakes.h"

static Finding find_best(const Program *program, const Board *board) {
    if (program_can_search(program, board)) return program_search(program, board);
    Solution solution;
    solver_solve((SolverJob){board, program->move_limit, SOLVER_TABLE_BYTES, program->watcher},
                 &solution);
    return (Finding){solution.best, solution.moves, solution.proven < program->move_limit};
}

/* Plays as much of the sequence as the program would. */
static void follow(const Program *program, const Board *board, const Moves *moves, Track *track) {
    track->moves = (Moves){0};
    track->boards[0] = *board;
    track->shares_board = program->copying != COPY_FOR_EACH_BRANCH;
    for (int i = 0; i < moves->count && i < program->move_limit; i++) {
        const Direction direction = moves->directions[i];
        if (program->never_tried & (1 << direction)) return;
        track->before[i] = track->boards[i];
        program_reach_branch(program, &track->before[i], track->moves, direction);
        track->boards[i + 1] = track->before[i];
        const Slide move = program_slide(program, &track->boards[i + 1], direction);
        track->moves.directions[track->moves.count++] = (uint8_t)direction;
        /* Skipping a move that changes nothing is no mistake, so the track goes on. */
        if (move.changed && !program->follows(&track->moves, move)) {
            track->moves.count--;
            return;
        }
    }
}

/* A sequence to the `best` that goes along with `moves` for as long as that loses nothing. */
static Moves best_along(const Program *right, const Board *board, int best, const Moves *moves) {
    Moves along = *moves;
    Program rest = *right;
    Board now = *board;
    for (along.count = 0; along.count < moves->count && rest.move_limit > 0; along.count++) {
        Board next = now;
        slide(&next, moves->directions[along.count]);
        Program shorter = rest;
        shorter.move_limit--;
        if (find_best(&shorter, &next).best < best) break;
        now = next;
        rest = shorter;
    }
    const Moves onwards = find_best(&rest, &now).moves;
    for (int i = 0; i < onwards.count; i++) along.directions[along.count++] = onwards.directions[i];
    return along;
}

static int first_difference(const Track *a, const Track *b) {
    int step = 0;
    while (step < a->moves.count && step < b->moves.count &&
           a->moves.directions[step] == b->moves.directions[step] &&
           board_equal(&a->boards[step + 1], &b->boards[step + 1])) {
        step++;
    }
    return step == a->moves.count && step == b->moves.count ? 0 : step + 1;
}

void tiles_compare(const Program *right, const Program *faulty, const Board *board,
                   TrackPair *pair) {
    const Finding truth = find_best(right, board);
    const Finding found = find_best(faulty, board);
    pair->right.best = truth.best;
    pair->right.way_to_best = truth.moves;
    pair->faulty.best = found.best;
    pair->faulty.way_to_best = found.moves;
    /* Whoever gets further shows the way, and the other one tries to keep up. */
    const bool own_way = faulty->shows_own_way;
    const Moves *lead = own_way || found.best > truth.best ? &found.moves : &truth.moves;
    /* A program that keeps its last leaf has been everywhere, so there is no better way to show. */
    const bool strays = own_way && !faulty->keeps_last;
    const Moves right_moves = strays ? best_along(right, board, truth.best, lead) : *lead;
    follow(right, board, &right_moves, &pair->right);
    follow(faulty, board, lead, &pair->faulty);
    pair->parting = first_difference(&pair->right, &pair->faulty);
}

static bool idles(const Track *track, int moves) {
    for (int i = 0; i < moves && i < track->moves.count; i++) {
        if (board_equal(&track->boards[i], &track->boards[i + 1])) return true;
    }
    return false;
}

bool tiles_teaches(int rule, Trial trial) {
    Board board;
    REQUIRE(board_decode(&board, trial.code, strlen(trial.code)) == CODE_OK);
    Program right = tiles_program(RIGHT_RULE, trial.setting);
    Program faulty = tiles_program(rule, trial.setting);
    right.watcher = faulty.watcher = trial.watcher;
    TrackPair pair;
    tiles_compare(&right, &faulty, &board, &pair);
    if (watcher_says_stop(trial.watcher, 0)) return false;
    const TilesDifference difference = tiles_difference(&right, &faulty, &pair);

    if (board.size == 1 || idles(&pair.right, pair.parting - 1)) return false;
    if (difference.kind == ONLY_MERGES_ARE_READ) return difference.aside_cell != NO_CELL;
    if (difference.kind == OTHER_MOVE_IS_CHOSEN) {
        const int made = pair.parting - 1;
        return difference.merges[pair.faulty.moves.directions[made]] >
               difference.merges[pair.right.moves.directions[made]];
    }
    return true;
}
