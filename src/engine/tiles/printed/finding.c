#include "tiles/printed/finding.h"

#include <string.h>

#include "base/code.h"

enum { TOKEN_KIND = 's', NO_TILE = CODE_RADIX - 1, MOST_DIGITS = 11, MOST_DEPTH = 99 };

FindingParts finding_parts(SeenKind kind) {
    static const FindingParts PARTS[SEEN_KINDS] = {
        [SEEN_UNCLEAR] = {"unclear", .no_fault = true},
        [SEEN_LEGAL] = {"legal", .no_fault = true},
        [SEEN_WRONG_MOVE] = {"wrong-move", .before = true, .got = true},
        [SEEN_WRONG_BOARD] = {"wrong-board", .before = true, .got = true},
        [SEEN_NOT_RESTORED] = {"not-restored", .before = true, .got = true, .started = true},
        [SEEN_TOO_DEEP] = {"too-deep", .got = true, .answer = true},
        [SEEN_TOO_SHALLOW] = {"too-shallow", .before = true, .answer = true, .moves = true},
        [SEEN_BEST_NOT_RECORDED] = {"best-not-recorded", .got = true, .answer = true},
        [SEEN_LOST_SEQUENCE] = {"lost-sequence", .before = true, .answer = true, .moves = true},
        [SEEN_SHIFTED] = {"shifted", .no_fault = true},
    };
    return PARTS[kind];
}

/* A tile is its exponent. Any other number is NO_TILE, a length, and that many digits of twice its
 * size, plus 1 if it is negative. */
static void add_number(Text *token, int64_t number) {
    const int exponent = tile_exponent(number);
    code_add(token, exponent < 0 ? NO_TILE : (uint32_t)exponent, 1);
    if (exponent >= 0) return;
    const int64_t folded = number < 0 ? 1 - 2 * number : 2 * number;
    int length = 1;
    while (folded >> (5 * length) > 0) length++;
    code_add(token, (uint32_t)length, 1);
    while (length-- > 0) code_add(token, (uint32_t)(folded >> (5 * length)) % CODE_RADIX, 1);
}

static int64_t take_number(CodeReader *reader) {
    const int exponent = code_take(reader, 1);
    if (exponent != NO_TILE) return tile_value(exponent);
    int length = code_take(reader, 1);
    if (length > MOST_DIGITS) reader->failed = true;
    int64_t folded = 0;
    for (; length > 0 && !reader->failed; length--) {
        folded = folded * CODE_RADIX + code_take(reader, 1);
    }
    return folded % 2 == 1 ? -(folded / 2) : folded / 2;
}

static void add_board(Text *token, const Board *board) {
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        code_add(token, board->cells[cell], 1);
    }
}

static void take_board(CodeReader *reader, Board *board, int size) {
    board->size = size;
    for (int cell = 0; cell < size * size; cell++) {
        board->cells[cell] = (uint8_t)code_take(reader, 1);
    }
    if (!board_is_valid(board)) reader->failed = true;
}

void finding_encode(const Finding *finding, Text *token) {
    const FindingParts parts = finding_parts(finding->kind);
    const int size = parts.got ? finding->got.size : finding->before.size;
    code_begin(token, TOKEN_KIND);
    code_add(token, finding->kind, 1);
    code_add(token, (uint32_t)finding->depth, 2);
    code_add(token, (uint32_t)finding->move_limit, 2);
    code_add(token, (uint32_t)finding->direction, 1);
    if (parts.before || parts.got) code_add(token, (uint32_t)size - 1, 1);
    if (parts.before) add_board(token, &finding->before);
    for (int cell = 0; parts.got && cell < size * size; cell++) {
        add_number(token, finding->got.cells[cell]);
    }
    if (parts.started) add_board(token, &finding->started);
    if (parts.answer) {
        add_number(token, finding->answer);
        code_add(token, (uint32_t)finding->tile, 1);
    }
    for (int i = 0; parts.moves && i < finding->moves.count; i++) {
        code_add(token, finding->moves.directions[i], 1);
    }
    code_seal(token);
}

static void take_moves(CodeReader *reader, Moves *moves) {
    while (reader->left > 0 && !reader->failed && moves->count < BOARD_MAX_MOVES) {
        const int direction = code_take(reader, 1);
        if (direction >= DIRECTION_COUNT) reader->failed = true;
        moves->directions[moves->count++] = (uint8_t)direction;
    }
}

static bool is_sound(const Finding *finding) {
    if (finding->depth > MOST_DEPTH || finding->move_limit > BOARD_MAX_MOVES) return false;
    if (finding->direction > NO_DIRECTION || finding->tile > BOARD_MAX_EXPONENT) return false;
    if (finding_parts(finding->kind).moves) {
        return finding->depth >= 1 && finding->depth <= finding->moves.count &&
               finding->direction == finding->moves.directions[finding->depth - 1];
    }
    const bool directed = finding->direction != NO_DIRECTION;
    return finding->kind == SEEN_NOT_RESTORED || directed == (finding->kind == SEEN_WRONG_MOVE);
}

bool finding_decode(Finding *finding, const char *token) {
    CodeReader reader;
    if (code_open(&reader, TOKEN_KIND, token, strlen(token)) != CODE_OK) return false;
    const int kind = code_take(&reader, 1);
    if (kind >= SEEN_KINDS) return false;
    *finding = (Finding){.kind = (SeenKind)kind};
    const FindingParts parts = finding_parts(finding->kind);
    finding->depth = code_take(&reader, 2);
    finding->move_limit = code_take(&reader, 2);
    finding->direction = code_take(&reader, 1);
    const int size = parts.before || parts.got ? code_take(&reader, 1) + 1 : 0;
    if (parts.before) take_board(&reader, &finding->before, size);
    finding->got.size = size;
    for (int cell = 0; parts.got && cell < size * size; cell++) {
        finding->got.cells[cell] = take_number(&reader);
    }
    if (parts.started) take_board(&reader, &finding->started, size);
    if (parts.answer) {
        finding->answer = take_number(&reader);
        finding->tile = code_take(&reader, 1);
    }
    if (parts.moves) take_moves(&reader, &finding->moves);
    return code_finished(&reader) && is_sound(finding);
}
