#include "tiles/mistakes/compare.h"

#include "tiles/mistakes/faulty_searches.h"

/* Plays as much of the sequence as the program would. */
static void follow(const Program *program, const Board *board, const Moves *moves, Track *track) {
    track->moves = (Moves){0};
    track->boards[0] = *board;
    for (int i = 0; i < moves->count && i < program->move_limit; i++) {
        track->boards[i + 1] = track->boards[i];
        const Slide move = program_slide(program, &track->boards[i + 1], moves->directions[i]);
        track->moves.directions[track->moves.count++] = moves->directions[i];
        /* Skipping a move that changes nothing is no mistake, so the track goes on. */
        if (move.changed && !program->follows(&track->moves, move)) {
            track->moves.count--;
            return;
        }
    }
}

/* A best sequence that goes along with `moves` for as long as that loses nothing. */
static Moves best_along(const Program *right, const Board *board, Finding overall,
                        const Moves *moves) {
    Moves best = overall.moves;
    Program rest = *right;
    Board now = *board;
    for (int kept = 1; kept <= moves->count; kept++) {
        slide(&now, moves->directions[kept - 1]);
        rest.move_limit--;
        const Finding onwards = rest.search(&rest, &now);
        if (onwards.best < overall.best) break;
        best = *moves;
        best.count = kept;
        for (int i = 0; i < onwards.moves.count; i++) {
            best.directions[best.count++] = onwards.moves.directions[i];
        }
    }
    return best;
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
    const Finding truth = right->search(right, board);
    const Finding found = faulty->search(faulty, board);
    pair->right_best = truth.best;
    pair->faulty_best = found.best;
    const bool chooses = faulty->search == search_greedily;
    /* Whoever gets further shows the way, and the other one tries to keep up. */
    const Moves *lead = chooses || found.best > truth.best ? &found.moves : &truth.moves;
    const Moves right_moves = chooses ? best_along(right, board, truth, lead) : *lead;
    follow(right, board, &right_moves, &pair->right);
    pair->shares_board = faulty->search == search_one_shared_board;
    if (pair->shares_board) {
        follow_shared_board(faulty, board, lead, &pair->faulty, pair->shared);
    } else {
        follow(faulty, board, lead, &pair->faulty);
    }
    pair->parting = first_difference(&pair->right, &pair->faulty);
}
