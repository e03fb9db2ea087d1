/* The export that reads text. reading.js describes its reply. */
#include "read/read.h"

#include "exports/exports.h"
#include "exports/reply.h"

static const char *const PUZZLE_NAMES[] = {
    [PUZZLE_TILES] = "tiles",
    [PUZZLE_GEARS] = "gears",
};

/* As TextDecoder names them. */
static const char *const ENCODING_NAMES[] = {
    [ENCODING_UTF8] = "utf-8",
    [ENCODING_UTF16_LE] = "utf-16le",
    [ENCODING_UTF16_BE] = "utf-16be",
    [ENCODING_CP949] = "euc-kr",
};

static const char *const FORM_NAMES[] = {
    [FORM_BOARD] = "board", [FORM_FOUR] = "four", [FORM_COUNTED] = "counted",
    [FORM_SWEA] = "swea",   [FORM_CODE] = "code", [FORM_LINK] = "link",
};

static const char *const NOTE_NAMES[] = {
    [NOTE_CASE_COUNT] = "case-count",
    [NOTE_NO_SIZE] = "no-size",
    [NOTE_NO_COMMAND_COUNT] = "no-command-count",
    [NOTE_LEADING_FOUR] = "leading-four",
    [NOTE_LEADING_K] = "leading-k",
    [NOTE_ZEROS_ARE_BOARD] = "zeros-are-board",
    [NOTE_ONE_LINE] = "one-line",
    [NOTE_TABLE_SIZE] = "table-size",
    [NOTE_EMPTY_COLUMNS] = "empty-columns",
    [NOTE_EMPTY_CELLS] = "empty-cells",
    [NOTE_MIXED_FORMS] = "mixed-forms",
    [NOTE_BARE_ANSWER] = "bare-answer",
    [NOTE_TITLES] = "titles",
    [NOTE_AROUND_LINK] = "around-link",
};

static const char *const ERROR_NAMES[] = {
    [ERROR_EMPTY] = "empty",
    [ERROR_TEXT_LIMIT] = "text-limit",
    [ERROR_CASE_LIMIT] = "case-limit",
    [ERROR_CASE_COUNT] = "case-count",
    [ERROR_LEFTOVER] = "leftover",
    [ERROR_NO_DATA] = "no-data",
    [ERROR_BRACKETS] = "brackets",
    [ERROR_ANSWER] = "answer",
    [ERROR_ANSWER_CASE] = "answer-case",
    [ERROR_ANSWER_COUNT] = "answer-count",
    [ERROR_AMBIGUOUS_OUTPUT] = "ambiguous-output",
    [ERROR_AMBIGUOUS_ONE] = "ambiguous-one",
    [ERROR_SIZE] = "size",
    [ERROR_SIZE_LIMIT] = "size-limit",
    [ERROR_ROW_LENGTH] = "row-length",
    [ERROR_ROWS_MISSING] = "rows-missing",
    [ERROR_ROW_EXTRA] = "row-extra",
    [ERROR_EMPTY_ROWS] = "empty-rows",
    [ERROR_TILE_TEXT] = "tile-text",
    [ERROR_TILE] = "tile",
    [ERROR_TILE_SUM] = "tile-sum",
    [ERROR_GEAR_COUNT] = "gear-count",
    [ERROR_GEARS_MISMATCH] = "gears-mismatch",
    [ERROR_GEARS_FOUR] = "gears-four",
    [ERROR_GEAR_TEETH] = "gear-teeth",
    [ERROR_GEAR_POLE] = "gear-pole",
    [ERROR_COMMAND_COUNT] = "command-count",
    [ERROR_COMMAND_LIMIT] = "command-limit",
    [ERROR_COMMANDS_MISSING] = "commands-missing",
    [ERROR_COMMAND_EXTRA] = "command-extra",
    [ERROR_COMMAND] = "command",
    [ERROR_COMMAND_GEAR] = "command-gear",
    [ERROR_COMMAND_DIRECTION] = "command-direction",
    [ERROR_LINK_DAMAGED] = "link-damaged",
    [ERROR_LINK_NEWER] = "link-newer",
    [ERROR_LINK_EXTRA] = "link-extra",
    [ERROR_OTHER_PUZZLE] = "other-puzzle",
};

static void write_error(Json *json, const ReadError *error) {
    json_object(json, "error");
    json_string(json, "code", ERROR_NAMES[error->code]);
    json_int(json, "line", error->line);
    json_string(json, "text", text_string(&error->text));
    json_int(json, "expected", error->expected);
    json_int(json, "found", error->found);
    if (error->other_puzzle != PUZZLE_ANY) {
        json_string(json, "otherPuzzle", PUZZLE_NAMES[error->other_puzzle]);
    }
    json_end_object(json);
}

static void write_notes(Json *json, const ReadNote notes[NOTE_KINDS]) {
    json_array(json, "notes");
    for (int code = 0; code < NOTE_KINDS; code++) {
        if (notes[code].line == 0) continue;
        json_object(json, NULL);
        json_string(json, "code", NOTE_NAMES[code]);
        json_int(json, "line", notes[code].line);
        json_int(json, "number", notes[code].number);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_reading(Json *json, const Reading *reading) {
    json_string(json, "puzzle", PUZZLE_NAMES[reading->puzzle]);
    json_string(json, "form", FORM_NAMES[reading->form]);
    json_array(json, "cases");
    for (int i = 0; i < reading->case_count; i++) {
        json_object(json, NULL);
        json_string(json, "code", text_string(&reading->cases[i].code));
        json_int(json, "line", reading->cases[i].line);
        if (reading->cases[i].has_stated) json_int(json, "stated", reading->cases[i].stated);
        json_end_object(json);
    }
    json_end_array(json);
    write_notes(json, reading->notes);
    if (reading->form == FORM_LINK) json_string(json, "view", text_string(&reading->view));
}

const char *api_read(const unsigned char *bytes, int length, int puzzle) {
    if (length < 0 || !in_range(puzzle, PUZZLE_ANY, PUZZLE_GEARS)) return reply_refused();
    Reading reading = {0};
    const bool ok = read_input(bytes, (size_t)length, (PuzzleKind)puzzle, &reading);
    Json *json = reply_begin();
    json_bool(json, "ok", ok);
    json_string(json, "encoding", ENCODING_NAMES[reading.encoding]);
    if (ok) {
        write_reading(json, &reading);
    } else {
        write_error(json, &reading.error);
    }
    reading_free(&reading);
    return reply_end();
}
