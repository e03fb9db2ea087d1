#include "tiles/mistakes/compare.h"

/* Plays as much of the sequence as the program would. */
static void follow(const Program *program, const Board *board, const Moves *moves, Track *track) {
    track->moves = (Moves){0};
    track->boards[0] = *board;
    track->shares_board = program->copying != COPY_FOR_EACH_BRANCH;
    for (int i = 0; i < moves->count && i < program->move_limit; i++) {
        const Direction direction = moves->directions[i];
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
        if (search_largest(&next, rest.move_limit - 1) < best) break;
        now = next;
        rest.move_limit--;
    }
    const Moves onwards = program_search(&rest, &now).moves;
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
    const Finding truth = program_search(right, board);
    const Finding found = program_search(faulty, board);
    pair->right.best = truth.best;
    pair->faulty.best = found.best;
    /* Whoever gets further shows the way, and the other one tries to keep up. */
    const bool own_way = faulty->shows_own_way;
    const Moves *lead = own_way || found.best > truth.best ? &found.moves : &truth.moves;
    const Moves right_moves = own_way ? best_along(right, board, truth.best, lead) : *lead;
    follow(right, board, &right_moves, &pair->right);
    follow(faulty, board, lead, &pair->faulty);
    pair->parting = first_difference(&pair->right, &pair->faulty);
}
