#include "tiles/clues/symmetry.h"

#include "tiles/clues/boards.h"
#include "tiles/clues/depth.h"
#include "tiles/clues/runs.h"

/* A search for a tile without one direction, which gives up when its work is spent. */
typedef struct {
    Direction banned;
    int target;
    int cells_left;
} Detour;

static bool detour_reaches(Detour *detour, const Board *board, int moves_left) {
    for (Direction direction = UP; direction <= RIGHT && moves_left > 0; direction++) {
        if (direction == detour->banned || detour->cells_left <= 0) continue;
        detour->cells_left -= board_cell_count(board);
        Board next;
        board_copy(&next, board);
        const Slide result = slide(&next, direction);
        if (result.largest_made == detour->target) return true;
        if (result.changed && detour_reaches(detour, &next, moves_left - 1)) return true;
    }
    return false;
}

enum { ALL_DIRECTIONS = (1 << DIRECTION_COUNT) - 1, UNKNOWN = -1 };

/* Those of a set of directions without which the right answer is out of reach, or UNKNOWN. */
static int needed_among(int directions, const Run *run, int move_limit) {
    enum { MOST_CELLS = 30000 };
    if (run->got > run->right || run->right == detail_of(run)->largest) return 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        if (!(directions & 1 << direction)) continue;
        Detour detour = {direction, tile_exponent(run->right), MOST_CELLS};
        if (detour_reaches(&detour, board_of(run), move_limit)) {
            directions &= ~(1 << direction);
        } else if (detour.cells_left <= 0) {
            return UNKNOWN;
        }
    }
    return directions;
}

/* Finds right images of a run, which need each of the other directions in place of this one. */
static bool find_controls(const Casebook *book, const Run *run, Direction direction,
                          const Run *by_direction[DIRECTION_COUNT]) {
    for (Direction each = UP; each <= RIGHT; each++) by_direction[each] = NULL;
    by_direction[direction] = run;
    int found = 1;
    for (int image = 1; image < IMAGE_COUNT; image++) {
        const Run *control = image_run(book, *board_of(run), image);
        const Run **place = &by_direction[direction_image(direction, image)];
        if (*place || !run_is_right(control)) continue;
        *place = control;
        found++;
    }
    return found == DIRECTION_COUNT;
}

/* If only one direction is faulty, a board that can do without it is never answered too low. */
static bool find_direction(Casebook *book, int move_limit) {
    enum { MOST_SEARCHED = 40 };
    Clue clue = {.id = "one-direction", .fact_count = 1};
    const Run *needing[MOST_SEARCHED];
    int count = 0;
    int searched = 0;
    int shown = DIRECTION_COUNT;
    int needed = ALL_DIRECTIONS;
    EACH_RUN(run, book) {
        if (!run_is_wrong(run) || searched++ >= MOST_SEARCHED) continue;
        const int left = needed_among(needed, run, move_limit);
        if (left == 0) return false;
        if (left == UNKNOWN) continue;
        if (left != needed || count < 2) {
            if (shown < WITNESSES_MAX) clue.witnesses[shown++] = run;
        }
        needing[count++] = run;
        needed = left;
    }
    for (Direction direction = UP; direction <= RIGHT && count >= 2; direction++) {
        for (int i = 0; i < count && needed == 1 << direction; i++) {
            if (!find_controls(book, needing[i], direction, clue.witnesses)) continue;
            clue.witnesses[direction] = clue.witnesses[0];
            clue.witnesses[0] = needing[i];
            clue.facts[0] = (int)direction;
            casebook_add(book, clue);
            return true;
        }
    }
    return false;
}

/* A wrong run and one of its images. */
typedef struct {
    const Run *run, *image;
} Couple;

/* The first couple that gets different answers, and the first that gets the same. */
typedef struct {
    Couple differing, agreeing;
} Comparison;

static Comparison compare_images(const Casebook *book, int first_image, int last_image) {
    Comparison found = {0};
    EACH_RUN(run, book) {
        for (int image = first_image; image <= last_image && run_is_wrong(run); image++) {
            const Run *other = image_run(book, *board_of(run), image);
            if (!other || board_equal(board_of(other), board_of(run))) continue;
            Couple *couple = other->got == run->got ? &found.agreeing : &found.differing;
            if (!couple->run) *couple = (Couple){run, other};
        }
    }
    return found;
}

static void add_couples(Casebook *book, const char *id, Couple a, Couple b, Couple c) {
    casebook_add(book, (Clue){.id = id, {a.run, a.image, b.run, b.image, c.run, c.image}});
}

static bool only_agrees(Comparison comparison) {
    return comparison.agreeing.run && !comparison.differing.run;
}

void find_asymmetry(Casebook *book, int move_limit) {
    if (find_direction(book, move_limit)) return;
    const Comparison sideways = compare_images(book, MIRROR_LEFT_RIGHT, MIRROR_LEFT_RIGHT);
    const Comparison upright = compare_images(book, MIRROR_UP_DOWN, MIRROR_UP_DOWN);
    const Comparison turned =
        compare_images(book, MIRROR_LEFT_RIGHT + MIRROR_UP_DOWN, IMAGE_COUNT - 1);
    const Couple none = {0};
    if (sideways.differing.run && only_agrees(upright)) {
        add_couples(book, "left-right", sideways.differing, upright.agreeing, none);
    } else if (upright.differing.run && only_agrees(sideways)) {
        add_couples(book, "up-down", upright.differing, sideways.agreeing, none);
    } else if (sideways.differing.run || upright.differing.run) {
        add_couples(book, "mirror", sideways.differing, upright.differing, none);
    } else if (turned.differing.run && only_agrees(sideways) && only_agrees(upright)) {
        add_couples(book, "rows-columns", turned.differing, sideways.agreeing, upright.agreeing);
    } else if (turned.differing.run) {
        add_couples(book, "mirror", turned.differing, none, none);
    }
}

bool find_shared_fault(Casebook *book, int move_limit) {
    static const int IMAGES[] = {MIRROR_LEFT_RIGHT, MIRROR_UP_DOWN, TRANSPOSE};
    EACH_RUN(run, book) {
        if (!run_is_wrong(run)) continue;
        const bool high = run->got > run->right;
        const Run *depth = zigzag_run(book, move_limit + high);
        Clue clue = {high ? "every-way-high" : "every-way-low", {run}, 1, {move_limit}};
        bool alike = run_is_right(depth);
        for (int i = 0; i < 3 && alike; i++) {
            const Run *other = clue.witnesses[1 + i] = image_run(book, *board_of(run), IMAGES[i]);
            alike = other && other->got == run->got;
        }
        if (!alike) continue;
        clue.witnesses[4] = depth;
        casebook_add(book, clue);
        return true;
    }
    return false;
}
