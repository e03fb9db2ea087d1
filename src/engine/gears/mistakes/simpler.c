#include "gears/mistakes/simpler.h"

#include <string.h>

#include "base/require.h"
#include "gears/code.h"
#include "gears/fast/planes.h"

/* Each of these returns whether it applied. The judge gives at least one command. */

static bool drop_commands(GearPuzzle *puzzle, int first, int count) {
    if (count == 0 || count == puzzle->command_count) return false;
    puzzle->command_count -= count;
    memmove(&puzzle->commands[first], &puzzle->commands[first + count],
            (size_t)(puzzle->command_count - first) * sizeof(Command));
    return true;
}

static bool drop_later_half(GearPuzzle *puzzle, int way) {
    (void)way;
    const int half = puzzle->command_count / 2;
    return drop_commands(puzzle, puzzle->command_count - half, half);
}

/* Starts from the teeth that the first half of the commands, or the first one, leaves. */
static bool start_later(GearPuzzle *puzzle, int way) {
    if (puzzle->command_count < 2) return false;
    const int count = way == 0 ? puzzle->command_count / 2 : 1;
    gears_run_fast(puzzle->gears, puzzle->gear_count, puzzle->commands, count, NULL);
    return drop_commands(puzzle, 0, count);
}

static bool drop_command(GearPuzzle *puzzle, int index) {
    return drop_commands(puzzle, index, 1);
}

static bool drop_end_gear(GearPuzzle *puzzle, int first) {
    if (puzzle->scoring != SCORING_COUNT || puzzle->gear_count == 1) return false;
    puzzle->gear_count--;
    memmove(puzzle->gears, puzzle->gears + first, (size_t)puzzle->gear_count);
    for (int i = 0; i < puzzle->command_count; i++) {
        puzzle->commands[i].gear = (int16_t)(puzzle->commands[i].gear - first);
    }
    return gear_puzzle_is_valid(puzzle);
}

static bool clear_teeth(Gear *gear, int teeth) {
    if ((*gear & teeth) == 0) return false;
    *gear &= (Gear)~teeth;
    return true;
}

static bool clear_gear(GearPuzzle *puzzle, int index) {
    return clear_teeth(&puzzle->gears[index], UINT8_MAX);
}

static bool clear_tooth(GearPuzzle *puzzle, int way) {
    return clear_teeth(&puzzle->gears[way / GEAR_TEETH], 1 << (way % GEAR_TEETH));
}

bool gears_simpler(const char *code, int way, Text *simpler) {
    GearPuzzle puzzle;
    REQUIRE(gear_puzzle_decode(&puzzle, code, strlen(code)) == CODE_OK);
    const struct {
        bool (*simplify)(GearPuzzle *, int);
        int ways;
    } kinds[] = {
        {drop_later_half, 1},
        {start_later, 2},
        {drop_command, puzzle.command_count},
        {drop_end_gear, 2},
        {clear_gear, puzzle.gear_count},
        {clear_tooth, puzzle.gear_count * GEAR_TEETH},
    };
    for (int kind = 0; kind < COUNT_OF(kinds); way -= kinds[kind++].ways) {
        if (way >= kinds[kind].ways) continue;
        if (kinds[kind].simplify(&puzzle, way)) gear_puzzle_encode(&puzzle, simpler);
        return true;
    }
    return false;
}
