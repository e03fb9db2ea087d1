#include "tiles/fast/solver.h"

#include "tiles/fast/reach.h"

enum {
    NODES_BEFORE_PLAYOUT = 100000,
    /* A longer search may meet a time limit, and then needs what the earlier rounds prove. */
    MOST_MOVES_AT_ONCE = 12,
};

/* Proves one more move: with a path to twice the best, or with NULL if there is none. */
static void prove(Solution *solution, const Moves *path) {
    if (path) {
        solution->best++;
        solution->moves = *path;
    }
    solution->by_depth[++solution->proven] = (uint8_t)solution->best;
}

static void deepen(Searcher *searcher, const Root *root, Solution *solution) {
    Moves path;
    const bool reached =
        searcher_reaches(searcher, root, solution->best + 1, solution->proven + 1, &path);
    if (reached || !searcher->stopped) prove(solution, reached ? &path : NULL);
}

/* Most searches end on rounds that fail. Trying the last round first then saves the one before;
 * the price is that a stop during it leaves both unproven. */
static void deepen_last_two(Searcher *searcher, const Root *root, Solution *solution) {
    const int target = solution->best + 1;
    Moves path;
    const int reached = searcher_reaches(searcher, root, target, solution->proven + 2, &path);
    if (!reached) {
        if (searcher->stopped) return;
        prove(solution, NULL);
        prove(solution, NULL);
        return;
    }
    if (reached > solution->playout.best) solution->playout = (Playout){reached, path};
    deepen(searcher, root, solution);
    const bool needs_both_moves = solution->best < target && !searcher->stopped;
    if (needs_both_moves) prove(solution, &path);
}

static void play_out(const Board *boards, int count, int move_limit, Solution *solutions) {
    for (int i = 0; i < count; i++) {
        const Playout playout = playout_best(&boards[i], move_limit);
        if (playout.best > solutions[i].playout.best) solutions[i].playout = playout;
    }
}

static void solve_together(const Board *boards, int count, SolverJob job, Solution *solutions) {
    Root roots[DIRECTION_COUNT];
    for (int i = 0; i < count; i++) {
        root_begin(&roots[i], &boards[i]);
        const int largest = board_largest(&boards[i]);
        solutions[i] = (Solution){.best = largest, .by_depth = {(uint8_t)largest}, .nodes = 1};
    }
    Searcher searcher;
    searcher_begin(&searcher, job.board, job.move_limit, job.table_bytes, job.watcher);
    bool played_out = false;
    for (int depth = 0; depth < job.move_limit && !searcher.stopped; depth++) {
        searcher.done = (double)depth / job.move_limit;
        /* Now rather than at a stop, since cancelling ends the worker without a last word. */
        if (!played_out && searcher.nodes > NODES_BEFORE_PLAYOUT) {
            play_out(boards, count, job.move_limit, solutions);
            played_out = true;
        }
        for (int i = 0; i < count && !searcher.stopped; i++) {
            if (solutions[i].proven > depth) continue;
            const int64_t before = searcher.nodes;
            if (depth + 2 == job.move_limit) {
                deepen_last_two(&searcher, &roots[i], &solutions[i]);
            } else {
                deepen(&searcher, &roots[i], &solutions[i]);
            }
            solutions[i].nodes += searcher.nodes - before;
        }
    }
    searcher_end(&searcher);
}

Playout solution_so_far(const Solution *solution) {
    const Playout proven = {solution->best, solution->moves};
    return solution->playout.best > proven.best ? solution->playout : proven;
}

void solver_solve(SolverJob job, Solution *solution) {
    solve_together(job.board, 1, job, solution);
}

int solver_answer(SolverJob job) {
    int best = board_largest(job.board);
    if (job.move_limit == 0 || board_sum(job.board) < (int64_t)2 << best) return best;
    if (job.move_limit > MOST_MOVES_AT_ONCE) return SOLVER_CANNOT_TELL;

    Root root;
    root_begin(&root, job.board);
    Searcher searcher;
    searcher_begin(&searcher, job.board, job.move_limit, job.table_bytes, job.watcher);
    for (;;) {
        const int reached = searcher_reaches(&searcher, &root, best + 1, job.move_limit, NULL);
        if (!reached) break;
        best = reached;
    }
    searcher_end(&searcher);
    return searcher.stopped ? SOLVER_CANNOT_TELL : best;
}

void solver_first_moves(SolverJob job, Solution solutions[DIRECTION_COUNT]) {
    Board moved[DIRECTION_COUNT];
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        moved[direction] = *job.board;
        slide(&moved[direction], direction);
    }
    job.move_limit--;
    solve_together(moved, DIRECTION_COUNT, job, solutions);
}
