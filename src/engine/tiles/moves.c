#include "tiles/moves.h"

static const char LETTERS[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};

char direction_letter(Direction direction) {
    return LETTERS[direction];
}

int direction_of_letter(char letter) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (LETTERS[direction] == letter) return direction;
    }
    return -1;
}

bool moves_parse(Moves *moves, const char *letters) {
    moves->count = 0;
    for (; *letters; letters++) {
        const int direction = direction_of_letter(*letters);
        if (direction < 0 || moves->count == BOARD_MAX_MOVES) return false;
        moves->directions[moves->count++] = (uint8_t)direction;
    }
    return true;
}

void moves_write(const Moves *moves, Text *text) {
    for (int i = 0; i < moves->count; i++) {
        text_add_char(text, direction_letter(moves->directions[i]));
    }
}
