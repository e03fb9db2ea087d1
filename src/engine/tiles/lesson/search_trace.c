#include "tiles/lesson/search_trace.h"

#include <string.h>

const char *const SEARCH_PHASE_NAMES[SEARCH_PHASES] = {"call", "copy", "move", "return", "done"};

bool search_position_parse(SearchPosition *position, const char *name) {
    *position = (SearchPosition){.exists = true, .phase = SEARCH_CALL};
    if (*name == '\0') return true;
    Moves *path = &position->path;
    for (; direction_of_letter(*name) >= 0 && path->count < SEARCH_MAX_MOVES; name++) {
        path->directions[path->count++] = (uint8_t)direction_of_letter(*name);
    }
    while (position->phase < SEARCH_PHASES &&
           strcmp(name, SEARCH_PHASE_NAMES[position->phase]) != 0) {
        position->phase++;
    }
    return position->phase < SEARCH_PHASES;
}

void search_position_write(const SearchPosition *position, Text *text) {
    moves_write(&position->path, text);
    text_add(text, SEARCH_PHASE_NAMES[position->phase]);
}

static SearchPosition position_of(const Backtrack *search) {
    return (SearchPosition){true, search->path, search->phase};
}

static bool starts_with(const Moves *path, const Moves *start) {
    return start->count <= path->count &&
           memcmp(path->directions, start->directions, (size_t)start->count) == 0;
}

static void run(const SearchLesson *lesson, void (*see)(void *, const Backtrack *), void *context) {
    Backtrack search;
    backtrack(&search, &lesson->outline, lesson->cuts, (Observer){see, context});
}

typedef struct {
    const SearchPosition *wanted;
    SearchStep *step;
    bool found;
} StepFinder;

static void keep_first(SearchPosition *kept, bool condition, const Backtrack *search) {
    if (condition && !kept->exists) *kept = position_of(search);
}

/* Only at its start does a call have the whole path: the other steps are its caller's. */
static int depth_under_way(const Backtrack *search) {
    const bool in_caller = search->phase != SEARCH_CALL && search->phase != SEARCH_DONE;
    return search->path.count - in_caller;
}

static void find_step(void *context, const Backtrack *search) {
    StepFinder *finder = context;
    SearchStep *step = finder->step;
    const Moves *path = &finder->wanted->path;
    step->total_calls = search->calls;
    if (finder->found) {
        const bool branch_ended =
            search->phase >= SEARCH_RETURN || (search->phase == SEARCH_MOVE && search->cut);
        keep_first(&step->next, true, search);
        keep_first(&step->over, branch_ended && search->path.count <= path->count, search);
        keep_first(&step->out, branch_ended && search->path.count <= step->depth, search);
        keep_first(&step->next_best, search->best > search->best_before, search);
    } else if (search->phase == finder->wanted->phase && search->path.count == path->count &&
               starts_with(&search->path, path)) {
        finder->found = true;
        step->now = *search;
        step->depth = depth_under_way(search);
    } else {
        step->back = position_of(search);
    }
}

static void measure(const SearchLesson *lesson, SearchStep *step) {
    const Backtrack *now = &step->now;
    step->boards[0] = lesson->board;
    for (int depth = 0; depth < step->depth; depth++) {
        step->boards[depth + 1] = step->boards[depth];
        slide(&step->boards[depth + 1], now->path.directions[depth]);
    }
    const int moves_left = now->move_limit - step->depth;
    step->ceiling = (int64_t)tile_value(board_largest(&step->boards[step->depth])) << moves_left;

    const bool ended = now->phase >= SEARCH_RETURN || now->cut || moves_left == 0;
    step->leaves_passed = backtrack_first_leaf(now);
    if (ended) step->leaves_passed += backtrack_leaves_under(now, now->path.count);
}

bool search_trace_step(const SearchLesson *lesson, const SearchPosition *position,
                       SearchStep *step) {
    *step = (SearchStep){0};
    StepFinder finder = {position, step, false};
    run(lesson, find_step, &finder);
    if (finder.found) measure(lesson, step);
    return finder.found;
}

typedef struct {
    int call;
    const Moves *path;
    SearchPosition position;
} Seeker;

static void seek_call(void *context, const Backtrack *search) {
    Seeker *seeker = context;
    keep_first(&seeker->position, search->calls >= seeker->call || search->phase == SEARCH_DONE,
               search);
}

SearchPosition search_trace_call(const SearchLesson *lesson, int call) {
    Seeker seeker = {.call = call};
    run(lesson, seek_call, &seeker);
    return seeker.position;
}

static void seek_path(void *context, const Backtrack *search) {
    Seeker *seeker = context;
    if (search->phase < SEARCH_RETURN && starts_with(seeker->path, &search->path)) {
        seeker->position = position_of(search);
    }
}

SearchPosition search_trace_towards(const SearchLesson *lesson, const Moves *path) {
    Seeker seeker = {.path = path};
    run(lesson, seek_path, &seeker);
    return seeker.position;
}

static void map_visit(void *context, const Backtrack *search) {
    SearchMap *map = context;
    if (backtrack_at_leaf(search)) map->visited[backtrack_first_leaf(search)] = true;
    if (search->best > search->best_before) map->best_calls[map->best_count++] = search->calls;
    map->answer = search->best;
    map->calls = search->calls;
}

void search_trace_map(const SearchLesson *lesson, SearchMap *map) {
    const Outline *outline = &lesson->outline;
    *map = (SearchMap){.leaf_count = 1 << (2 * outline->move_limit),
                       .leaves = &outline->largest[outline_level(outline->move_limit)]};
    run(lesson, map_visit, map);
    for (int kind = 0; kind < STEPPED_CUT_KINDS; kind++) {
        Backtrack search;
        backtrack(&search, outline, 1 << kind, (Observer){0});
        map->calls_with_one_cut[kind] = search.calls;
    }
}

Tally search_trace_tally(const Outline *outline) {
    Tally tally = {.sequences = 1 << (2 * outline->move_limit)};
    const uint8_t *leaves = &outline->largest[outline_level(outline->move_limit)];
    for (int leaf = 0, best = 0; leaf < tally.sequences; leaf++) {
        if (leaves[leaf] > best) {
            best = leaves[leaf];
            tally.reaching = 0;
        }
        tally.reaching += leaves[leaf] == best;
    }
    return tally;
}
