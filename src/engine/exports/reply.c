#include "exports/reply.h"

#include <string.h>

#include "exports/exports.h"
#include "gears/code.h"
#include "tiles/code.h"

enum { KEPT_BYTES = 4096 };

static Json reply;

/* A long reply gives its memory back. */
static void clear_reply(void) {
    if (reply.capacity > KEPT_BYTES) text_free(&reply);
    reply.length = 0;
}

Json *reply_begin(void) {
    clear_reply();
    json_object(&reply, NULL);
    return &reply;
}

const char *reply_number(int number) {
    clear_reply();
    text_add_int(&reply, number);
    return text_string(&reply);
}

const char *reply_end(void) {
    json_end_object(&reply);
    return text_string(&reply);
}

const char *reply_refused(void) {
    return "{\"refused\":true}";
}

const char *reply_stopped(void) {
    return "null";
}

static bool ask_host(void *context, double done) {
    (void)context;
    return host_should_stop(done, NULL);
}

const Watcher HOST_WATCHER = {ask_host, NULL};

bool board_from_code(Board *board, const char *code) {
    return board_decode(board, code, strlen(code)) == CODE_OK;
}

bool gear_puzzle_from_code(GearPuzzle *puzzle, const char *code) {
    return gear_puzzle_decode(puzzle, code, strlen(code)) == CODE_OK;
}

bool gears_from_digits(Gear *gears, int count, const char *digits) {
    for (int i = 0; i < count; i++) {
        int gear = 0;
        for (int tooth = 0; tooth < GEAR_TEETH; tooth++, digits++) {
            if (!in_range(*digits, '0', '1')) return false;
            gear = gear << 1 | (*digits - '0');
        }
        gears[i] = (Gear)gear;
    }
    return *digits == '\0';
}

void json_board_code(Json *json, const char *key, const Board *board) {
    Text code = {0};
    board_encode(board, &code);
    json_take_text(json, key, &code);
}

void json_cells(Json *json, const char *key, const Board *board) {
    json_array(json, key);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        json_int(json, NULL, tile_value(board->cells[cell]));
    }
    json_end_array(json);
}

void json_moves(Json *json, const char *key, const Moves *moves) {
    Text letters = {0};
    moves_write(moves, &letters);
    json_take_text(json, key, &letters);
}

void json_gear_puzzle_code(Json *json, const char *key, const GearPuzzle *puzzle) {
    Text code = {0};
    gear_puzzle_encode(puzzle, &code);
    json_take_text(json, key, &code);
}

void json_gears(Json *json, const char *key, const Gear *gears, int count) {
    json_array(json, key);
    for (int i = 0; i < count; i++) {
        json_begin_string(json, NULL);
        gear_write(gears[i], json);
        json_end_string(json);
    }
    json_end_array(json);
}

void json_scored_gears(Json *json, const GearPuzzle *puzzle, const Gear *gears) {
    json_int(json, "answer", gears_answer(puzzle->scoring, gears, puzzle->gear_count));
    json_gears(json, "gears", gears, puzzle->gear_count);
    json_array(json, "points");
    for (int i = 0; i < puzzle->gear_count; i++) {
        json_int(json, NULL, gear_points(puzzle->scoring, gears[i], i));
    }
    json_end_array(json);
}

void json_contact(Json *json, Contact contact) {
    static const char *const NAMES[] = {
        [CONTACT_STOPS] = "stops",
        [CONTACT_PASSES] = "passes",
        [CONTACT_UNREACHED] = "unreached",
        [CONTACT_DIFFERS] = "differs",
    };
    if (contact == CONTACT_UNKNOWN) {
        json_null(json, NULL);
    } else {
        json_string(json, NULL, NAMES[contact]);
    }
}

void json_commands(Json *json, const char *key, const Command *commands, int count) {
    json_array(json, key);
    for (int i = 0; i < count; i++) {
        json_array(json, NULL);
        json_int(json, NULL, commands[i].gear + 1);
        json_int(json, NULL, commands[i].turn);
        json_end_array(json);
    }
    json_end_array(json);
}
