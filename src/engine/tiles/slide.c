#include "tiles/slide.h"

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

void slide_count_line(Slide *result, const Line *line, int size, Direction direction, int index) {
    for (int distance = 0; distance < line->length; distance++) {
        const Tile tile = line->tiles[distance];
        if (tile.exponent == 0) continue;
        if (tile.origin != line_cell(size, direction, index, distance)) result->changed = true;
        if (tile.partner == NO_CELL) continue;
        result->changed = true;
        result->merges++;
        if (tile.exponent > result->largest_made) result->largest_made = tile.exponent;
    }
}

Slide slide(Board *board, Direction direction) {
    Slide result = {0};
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        line_gather(&line);
        line_merge(&line);
        line_write_back(&line, board, direction, index);
        slide_count_line(&result, &line, board->size, direction, index);
    }
    return result;
}
