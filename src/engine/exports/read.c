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

#define AS_NAME(code, name) [code] = (name),
static const char *const ERROR_NAMES[] = {READ_ERRORS(AS_NAME)};
static const char *const NOTE_NAMES[] = {READ_NOTES(AS_NAME)};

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
