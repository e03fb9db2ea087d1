/* What all exports share: the reply, the host as a watcher, and puzzles in and out. */
#ifndef EXPORTS_REPLY_H
#define EXPORTS_REPLY_H

#include "base/json.h"
#include "base/watcher.h"
#include "gears/lesson/playback.h"
#include "tiles/moves.h"

/* Drops the previous reply and opens a new object. */
Json *reply_begin(void);
const char *reply_end(void);

/* A whole reply that is one number. */
const char *reply_number(int number);
/* The reply to arguments out of range. */
const char *reply_refused(void);
/* The reply of work that the host stopped before it had any result. */
const char *reply_stopped(void);

/* Asks the host, with no partial result to show. */
extern const Watcher HOST_WATCHER;

static inline bool in_range(int number, int low, int high) {
    return number >= low && number <= high;
}

bool board_from_code(Board *board, const char *code);
bool gear_puzzle_from_code(GearPuzzle *puzzle, const char *code);
/* From eight digits for each gear, with nothing between them. */
bool gears_from_digits(Gear *gears, int count, const char *digits);

void json_board_code(Json *json, const char *key, const Board *board);
/* The tile values, row by row. */
void json_cells(Json *json, const char *key, const Board *board);
void json_moves(Json *json, const char *key, const Moves *moves);

void json_gear_puzzle_code(Json *json, const char *key, const GearPuzzle *puzzle);
/* A string of eight digits for each gear. */
void json_gears(Json *json, const char *key, const Gear *gears, int count);
/* The members `gears`, `points` and `answer`. */
void json_scored_gears(Json *json, const GearPuzzle *puzzle, const Gear *gears);
void json_contact(Json *json, Contact contact);
/* [gear, direction] pairs, with gears counted from 1. */
void json_commands(Json *json, const char *key, const Command *commands, int count);

#endif
