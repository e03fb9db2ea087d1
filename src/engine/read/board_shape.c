#include "read/board_shape.h"

#include "tiles/board.h"

bool row_fits(const Row *row, int size) {
    return row && row->kind == ROW_DATA && row->count <= size && size <= row_width(row);
}

int block_height(const Parser *parser, int ahead) {
    const Row *first = parser_peek_data(parser, ahead);
    if (!first) return 0;
    int height = 1;
    for (; height <= 2 * BOARD_MAX_SIZE; height++) {
        const Row *row = parser_peek_data(parser, ahead + height);
        if (!row) break;
        /* In a list, a comma follows every row but the last. */
        const bool ends_list =
            row_width(row) == height + 1 && row_width(first) == height + 2 && row[-1].padding > 0;
        if (!ends_list && row_width(row) != row_width(first)) break;
        if (height > 1 &&
            row->line - row[-1].line > first[1].line - first->line + (first[1].line == first->line))
            break;
        if (ends_list) return height + 1;
    }
    return height;
}

bool is_padded_square(const Parser *parser) {
    const Row *first = parser_peek(parser, 0);
    const int height = block_height(parser, 0);
    bool fits = height > 1 && height < row_width(first);
    for (int i = 0; fits && i < height; i++) fits = row_fits(first + i, height);
    return fits;
}

bool is_size_line(const Parser *parser, int ahead) {
    const Row *row = parser_peek(parser, ahead);
    if (!row || row->count != 1 || row->kind == ROW_ANSWER) return false;
    return row->tokens[0].value > 0 &&
           row_fits(parser_peek(parser, ahead + 1), row->tokens[0].value);
}

bool starts_square(const Parser *parser, int ahead) {
    const Row *row = parser_peek_data(parser, ahead);
    if (!row || row_width(row) < 2 || is_size_line(parser, ahead)) return false;
    return block_height(parser, ahead) == row_width(row);
}

bool continues_one_liners(const Parser *parser) {
    if (parser->reading->case_count == 0 || parser->last_start != parser->next - 1) return false;
    const Row *row = parser_peek(parser, 0);
    return row_width(row) == row_width(row - 1) && row->line <= row[-1].line + 1;
}

bool is_one_line_case(const Parser *parser) {
    const Row *row = parser_peek_data(parser, 0);
    if (!row || row->count < 2) return false;
    const int32_t size = row->tokens[0].value;
    if (size < 1 || size > BOARD_MAX_SIZE || !row_fits(row, 1 + size * size)) return false;
    if (continues_one_liners(parser)) return true;
    return block_height(parser, 0) != row_width(row) && !is_padded_square(parser);
}
