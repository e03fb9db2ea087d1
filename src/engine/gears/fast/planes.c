#include "gears/fast/planes.h"

#include <string.h>

/* A plane holds one tooth of each gear of a block, the leftmost gear in its lowest bit. */
typedef uint64_t Plane;

/* After the row come gears with only N poles. They never turn, and end every search for a stop. */
enum { BLOCK_GEARS = 64, SPARE_BLOCKS = 2, BLOCKS_MAX = GEARS_MAX / BLOCK_GEARS + SPARE_BLOCKS };
enum { GEARS_PER_REPORT = 20000000 };

static const Plane ALL_GEARS = UINT64_MAX;

typedef struct {
    Plane planes[GEAR_TEETH];
    unsigned spin;   /* clockwise turns of the whole block, which only renumber its planes */
    unsigned meshed; /* a bit for each spin at which the block is known to hold no stop */
} Block;

/* Every other gear is kept upside down. Its touching teeth stay where they were, and it turns the
 * same way as its neighbours:
 *
 *       0            4
 *     7   1        5   3
 *    6     2      6     2
 *     5   3        7   1
 *       4            0
 */
static unsigned kept_at(unsigned gear, unsigned tooth) {
    return gear % 2 ? (GEAR_TEETH / 2 - tooth) % GEAR_TEETH : tooth;
}

static Plane plane_at(const Block *block, unsigned tooth) {
    return block->planes[(tooth - block->spin) % GEAR_TEETH];
}

/* The gears whose pole equals that of their right neighbour. */
static Plane stops(Block *block) {
    const unsigned spin = 1U << block->spin % GEAR_TEETH;
    if (block->meshed & spin) return 0;
    const Plane neighbours = plane_at(block, TOOTH_LEFT) >> 1 | plane_at(block + 1, TOOTH_LEFT)
                                                                    << (BLOCK_GEARS - 1);
    const Plane found = ~(plane_at(block, TOOTH_RIGHT) ^ neighbours);
    if (!found) block->meshed |= spin;
    return found;
}

static Plane from_gear(unsigned gear) {
    return ALL_GEARS << gear % BLOCK_GEARS;
}

static unsigned group_start(Block *row, unsigned gear) {
    unsigned block = gear / BLOCK_GEARS;
    Plane found = stops(&row[block]) & ~from_gear(gear);
    while (!found && block > 0) found = stops(&row[--block]);
    return found ? (block + 1) * BLOCK_GEARS - (unsigned)__builtin_clzll(found) : 0;
}

/* The first gear after the group. */
static unsigned group_end(Block *row, unsigned gear, unsigned count) {
    unsigned block = gear / BLOCK_GEARS;
    Plane found = stops(&row[block]) & from_gear(gear);
    while (!found) found = stops(&row[++block]);
    const unsigned last = block * BLOCK_GEARS + (unsigned)__builtin_ctzll(found);
    return last < count ? last + 1 : count;
}

/* Each of these gears hands its teeth on to the next plane. `turn` is 1, or -1 wrapped around. */
static void turn_some(Block *block, Plane turning, unsigned turn) {
    Plane handed = block->planes[-turn % GEAR_TEETH];
    for (unsigned i = 0; i < GEAR_TEETH; i++) {
        Plane *plane = &block->planes[i * turn % GEAR_TEETH];
        const Plane old = *plane;
        *plane = (old & ~turning) | (handed & turning);
        handed = old;
    }
    /* The block before it touches its first gear. */
    block[-1].meshed = block->meshed = 0;
}

static void carry_out(Block *row, unsigned count, Command command) {
    const unsigned gear = (unsigned)command.gear;
    const unsigned turn = (unsigned)(gear % 2 ? -command.turn : command.turn);
    const unsigned start = group_start(row, gear);
    const unsigned end = group_end(row, gear, count);

    Block *block = &row[start / BLOCK_GEARS];
    Block *last = &row[end / BLOCK_GEARS];
    Plane turning = from_gear(start);
    if (block < last) {
        turn_some(block, turning, turn);
        while (++block < last) block->spin += turn;
        turning = ALL_GEARS;
    }
    turn_some(last, turning & ~from_gear(end), turn);
}

static void load(Block *row, const Gear *gears, unsigned count) {
    memset(row, 0, (count / BLOCK_GEARS + SPARE_BLOCKS) * sizeof *row);
    for (unsigned i = 0; i < count; i++) {
        for (unsigned tooth = 0; tooth < GEAR_TEETH; tooth++) {
            const Plane pole = (Plane)gear_pole(gears[i], (int)tooth);
            row[i / BLOCK_GEARS].planes[kept_at(i, tooth)] |= pole << i % BLOCK_GEARS;
        }
    }
}

static void store(const Block *row, Gear *gears, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        Plane digits = 0;
        for (unsigned tooth = 0; tooth < GEAR_TEETH; tooth++) {
            const Plane plane = plane_at(&row[i / BLOCK_GEARS], kept_at(i, tooth));
            digits = digits << 1 | (plane >> i % BLOCK_GEARS & 1);
        }
        gears[i] = (Gear)digits;
    }
}

bool gears_run_fast(Gear *gears, int count, const Command *commands, int command_count,
                    const Watcher *watcher) {
    Block blocks[1 + BLOCKS_MAX];
    Block *row = blocks + 1;
    load(row, gears, (unsigned)count);
    for (int done = 0, unreported = 0; done < command_count; done++) {
        carry_out(row, (unsigned)count, commands[done]);
        unreported += count;
        if (unreported < GEARS_PER_REPORT) continue;
        unreported = 0;
        if (watcher_says_stop(watcher, (double)done / command_count)) return false;
    }
    store(row, gears, (unsigned)count);
    return true;
}
