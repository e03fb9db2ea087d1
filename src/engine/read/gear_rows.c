#include "read/gear_rows.h"

typedef struct {
    int count;
    int strange; /* characters that are no pole */
    Gear gear;
} Teeth;

/* A gear is one token, or a token for each tooth. */
static Teeth teeth_in(const Row *row) {
    Teeth teeth = {0};
    for (int i = 0; i < row->count; i++) {
        const Token *token = &row->tokens[i];
        for (int at = 0; at == 0 || at < token->length; at++) {
            const char c = token->length == 0 ? '0' : token->chars[at];
            teeth.count++;
            teeth.strange += !is_one_of(c, "01NSns") || (row->count > 1 && at > 0);
            teeth.gear = (Gear)(teeth.gear << 1 | (is_one_of(c, "1Ss") ? POLE_S : POLE_N));
        }
    }
    return teeth;
}

bool row_resembles_gear(const Row *row) {
    if (!row || row->kind != ROW_DATA || row->count == 2) return false;
    const Teeth teeth = teeth_in(row);
    return teeth.count == GEAR_TEETH ? teeth.strange <= 1
                                     : teeth.count >= GEAR_TEETH - 1 && teeth.strange == 0;
}

bool token_is_gear(const Token *token) {
    return row_resembles_gear(&(Row){.tokens = token, .count = 1});
}

bool row_has_only_poles(const Row *row) {
    return teeth_in(row).strange == 0;
}

bool row_resembles_command(const Row *row) {
    return row && row->kind == ROW_DATA && row->count == 2 && row->tokens[0].value != NOT_A_NUMBER;
}

bool parse_gear(const Row *row, Gear *gear, Reading *reading) {
    const Teeth teeth = teeth_in(row);
    if (teeth.strange > 0) return reading_fail(reading, ERROR_GEAR_POLE, row, 0, 0);
    if (teeth.count != GEAR_TEETH) {
        return reading_fail(reading, ERROR_GEAR_TEETH, row, GEAR_TEETH, teeth.count);
    }
    *gear = teeth.gear;
    return true;
}

bool parse_command(const Row *row, int gear_count, Command *command, Reading *reading) {
    if (row->count != 2) return reading_fail(reading, ERROR_COMMAND, row, 0, 0);
    const int32_t gear = row->tokens[0].value;
    const int32_t turn = row->tokens[1].value;
    if (gear < 1 || gear > gear_count) {
        return reading_fail_token(reading, ERROR_COMMAND_GEAR, row, 0, gear_count);
    }
    if (turn != CLOCKWISE && turn != ANTICLOCKWISE) {
        return reading_fail_token(reading, ERROR_COMMAND_DIRECTION, row, 1, 0);
    }
    *command = (Command){(int16_t)(gear - 1), (int8_t)turn};
    return true;
}
