/* The exports that read the boards which a 2048 program prints. */
#include "base/span.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "tiles/printed/examine.h"
#include "tiles/printed/probes.h"

static void json_grid(Json *json, const char *key, const Grid *grid) {
    json_array(json, key);
    for (int row = 0; row < grid->size; row++) {
        json_array(json, NULL);
        for (int column = 0; column < grid->size; column++) {
            json_int(json, NULL, grid->cells[row * grid->size + column]);
        }
        json_end_array(json);
    }
    json_end_array(json);
}

static void json_rows(Json *json, const char *key, const Board *board) {
    Grid grid;
    grid_of_board(&grid, board);
    json_grid(json, key, &grid);
}

static void json_step(Json *json, const Finding *finding, bool made) {
    const char letter = direction_letter((Direction)finding->direction);
    Board expected = finding->before;
    slide(&expected, (Direction)finding->direction);
    json_object(json, made ? "step" : "missed");
    json_rows(json, "before", &finding->before);
    json_chars(json, "direction", &letter, 1);
    json_rows(json, "expected", &expected);
    if (made) json_grid(json, "got", &finding->got);
    json_end_object(json);
}

static void json_finding(Json *json, const Finding *finding) {
    const FindingParts parts = finding_parts(finding->kind);
    Text token = {0};
    finding_encode(finding, &token);
    json_take_text(json, "token", &token);
    json_string(json, "kind", parts.name);
    json_bool(json, "faulty", !parts.no_fault);
    json_int(json, "depth", finding->depth);
    json_int(json, "limit", finding->move_limit);
    if (finding->direction != NO_DIRECTION) json_step(json, finding, parts.got);
    if (parts.before) json_rows(json, "before", &finding->before);
    if (parts.got) json_grid(json, "got", &finding->got);
    if (parts.started) json_rows(json, "started", &finding->started);
    if (parts.answer) json_int(json, "answer", finding->answer);
    if (parts.answer) json_int(json, "tile", tile_value(finding->tile));
    if (parts.moves) json_moves(json, "moves", &finding->moves);
}

/* Returns how many digits there are, or -1 if this is no outcome. */
static int read_outcome(const char *outcome, int most_digits, int64_t *answer) {
    const bool negative = outcome[0] == 'n';
    int digits = 0;
    for (const char *at = outcome + negative; *at; at++) {
        if (!is_digit(*at)) return -1;
        if (++digits <= most_digits) *answer = 10 * *answer + (negative ? '0' - *at : *at - '0');
    }
    return negative && digits == 0 ? -1 : digits;
}

const char *api_tiles_printed(const char *code, int move_limit, const char *text,
                              const char *outcome) {
    enum { MOST_DIGITS = 15 }; /* a longer answer would change in JSON, and is not used */
    Board puzzle;
    int64_t answer = 0;
    const int digits = read_outcome(outcome, MOST_DIGITS, &answer);
    if (!board_from_code(&puzzle, code) || !in_range(move_limit, 0, BOARD_MAX_MOVES) ||
        digits < 0) {
        return reply_refused();
    }
    Finding finding;
    const int64_t *known = in_range(digits, 1, MOST_DIGITS) ? &answer : NULL;
    const int boards = printed_examine(&puzzle, move_limit, text, known, &finding);

    Json *json = reply_begin();
    json_int(json, "boards", boards);
    if (boards > 0) {
        json_object(json, "seen");
        json_finding(json, &finding);
        json_end_object(json);
    }
    json_array(json, "probes");
    for (int i = 0; i < PROBE_COUNT; i++) {
        const Board probe = probe_board(i);
        json_board_code(json, NULL, &probe);
    }
    json_end_array(json);
    return reply_end();
}

const char *api_tiles_seen(const char *token) {
    Finding finding;
    if (!finding_decode(&finding, token)) return reply_refused();
    json_finding(reply_begin(), &finding);
    return reply_end();
}
