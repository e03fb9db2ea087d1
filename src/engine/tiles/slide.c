#include "tiles/slide.h"

static const char LETTERS[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};

const LineRule RIGHT_LINE_RULE = {line_gather, line_merge};

char direction_letter(Direction direction) {
    return LETTERS[direction];
}

int direction_of_letter(char letter) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (LETTERS[direction] == letter) return direction;
    }
    return -1;
}

int line_cell(int size, Direction direction, int index, int distance) {
    const int along = direction == UP || direction == LEFT ? distance : size - 1 - distance;
    return direction == UP || direction == DOWN ? along * size + index : index * size + along;
}

void line_read(Line *line, const Board *board, Direction direction, int index) {
    line->length = board->size;
    for (int distance = 0; distance < board->size; distance++) {
        const int cell = line_cell(board->size, direction, index, distance);
        line->tiles[distance] = (Tile){board->cells[cell], (int16_t)cell, NO_CELL};
    }
}

void line_gather(Line *line) {
    int kept = 0;
    for (int i = 0; i < line->length; i++) {
        if (line->tiles[i].exponent != 0) line->tiles[kept++] = line->tiles[i];
    }
    line->length = kept;
}

void line_merge(Line *line) {
    int kept = 0;
    for (int i = 0; i < line->length; i++) {
        Tile tile = line->tiles[i];
        if (i + 1 < line->length && line->tiles[i + 1].exponent == tile.exponent) {
            tile.exponent++;
            /* Stepping over the partner is why a new tile cannot merge again. */
            tile.partner = line->tiles[++i].origin;
        }
        line->tiles[kept++] = tile;
    }
    line->length = kept;
}

void line_write_back(const Line *line, Board *board, Direction direction, int index) {
    for (int distance = 0; distance < board->size; distance++) {
        const int cell = line_cell(board->size, direction, index, distance);
        board->cells[cell] = distance < line->length ? line->tiles[distance].exponent : 0;
    }
}

static void note_arrival(Tile tile, int cell, Slide *result, Motion *motion) {
    if (tile.exponent == 0) return;
    if (tile.origin != cell) result->changed = true;
    if (motion) motion->to[tile.origin] = (int16_t)cell;
    if (tile.partner == NO_CELL) return;

    result->changed = true;
    result->merges++;
    if (tile.exponent > result->largest_made) result->largest_made = tile.exponent;
    if (motion) motion->to[tile.partner] = (int16_t)cell;
}

Slide slide_by_rule(const LineRule *rule, Board *board, Direction direction, Motion *motion) {
    Slide result = {0};
    if (motion) {
        for (int cell = 0; cell < board_cell_count(board); cell++) motion->to[cell] = NO_CELL;
    }
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        rule->gather(&line);
        rule->merge(&line);
        line_write_back(&line, board, direction, index);
        for (int distance = 0; distance < line.length; distance++) {
            const int cell = line_cell(board->size, direction, index, distance);
            note_arrival(line.tiles[distance], cell, &result, motion);
        }
    }
    return result;
}

Slide slide(Board *board, Direction direction) {
    return slide_by_rule(&RIGHT_LINE_RULE, board, direction, NULL);
}
