#include "read/parse_link.h"

#include <string.h>

#include "gears/code.h"
#include "link/link.h"
#include "read/answers.h"
#include "read/gear_rows.h"
#include "tiles/code.h"

typedef struct {
    Excerpt word; /* its line is 0 if nothing was found */
    CodeStatus status;
    Link link;
    Excerpt rival; /* a whole link that differs from the first */
} Found;

static bool is_link_character(char c) {
    return is_ascii_letter(c) || is_one_of(c, DIGITS "-");
}

/* The letter of a kind, then a version. */
static bool resembles_link(Span word) {
    static const char KINDS[] = {LINK_KIND, BOARD_CODE_KIND, GEARS_CODE_KIND, '\0'};
    return span_length(word) >= 2 && span_starts_with(word, KINDS) &&
           is_one_of(word.start[1], DIGITS);
}

static void consider(Found *found, Excerpt word) {
    const size_t length = (size_t)span_length(word.text);
    Link link = {word.text.start, length, "", 0};
    const CodeStatus status = *word.text.start == LINK_KIND
                                  ? link_open(&link, word.text.start, length)
                                  : puzzle_code_check(link.code, length);
    if (found->status != CODE_OK) {
        if (found->word.line == 0 || status != CODE_DAMAGED)
            *found = (Found){.word = word, .status = status, .link = link};
        return;
    }
    /* Markdown writes the same address twice. */
    const bool same = span_length(found->word.text) == (int)length &&
                      memcmp(found->word.text.start, word.text.start, length) == 0;
    if (status == CODE_OK && !same) found->rival = word;
}

static Found find_link(const char *text) {
    Found found = {.status = CODE_DAMAGED};
    int line = 1;
    for (const char *c = text; *c;) {
        if (strncmp(c, "%23", strlen("%23")) == 0) c += strlen("%23"); /* an escaped `#` */
        Span word = {c, c};
        while (is_link_character(*word.end)) word.end++;
        if (resembles_link(word)) consider(&found, (Excerpt){word, line});
        line += *c == '\n';
        c = word.end > c || !*c ? word.end : c + 1;
    }
    return found;
}

/* The first row of nothing but numbers and gears, or NULL. */
static const Row *puzzle_row(const Rows *rows) {
    for (const Row *row = rows->rows; row < rows->rows + rows->count; row++) {
        bool plain = row->kind == ROW_DATA && row->count > 0;
        for (int i = 0; plain && i < row->count; i++) {
            plain = row->tokens[i].value != NOT_A_NUMBER || token_is_gear(&row->tokens[i]);
        }
        if (plain) return row;
    }
    return NULL;
}

/* The first title that holds an address, or NULL. */
static const Excerpt *address_title(const Rows *rows) {
    for (int i = 0; i < rows->title_count; i++) {
        if (span_find(rows->titles[i].text, "://")) return &rows->titles[i];
    }
    return NULL;
}

bool text_holds_link(const char *text, const Rows *rows) {
    const Found found = find_link(text);
    if (found.status != CODE_DAMAGED) return true;
    return (found.word.line > 0 || address_title(rows)) && !puzzle_row(rows);
}

/* The link's own line is a title too, unless a number starts it. */
static bool skips_words(const Rows *rows) {
    if (rows->title_count != 1 || (rows->count > 0 && rows->rows[0].kind == ROW_DATA)) return true;
    return span_count(rows->titles[0].text, BLANKS) > 0;
}

bool parse_link(const char *text, const Rows *rows, PuzzleKind wanted, Reading *reading) {
    const Found found = find_link(text);
    const Excerpt word = found.word.line > 0 ? found.word : *address_title(rows);
    if (found.status != CODE_OK) {
        const ErrorCode code = found.status == CODE_NEWER ? ERROR_LINK_NEWER : ERROR_LINK_DAMAGED;
        return reading_fail_span(reading, code, word.text, word.line);
    }
    if (found.rival.line > 0)
        return reading_fail_span(reading, ERROR_LINK_EXTRA, found.rival.text, found.rival.line);
    const Row *extra = puzzle_row(rows);
    if (extra) return reading_fail(reading, ERROR_LINK_EXTRA, extra, 0, 0);

    const Link link = found.link;
    reading->puzzle = link.code[0] == BOARD_CODE_KIND ? PUZZLE_TILES : PUZZLE_GEARS;
    if (wanted != PUZZLE_ANY && wanted != reading->puzzle) {
        reading_fail_span(reading, ERROR_OTHER_PUZZLE, word.text, word.line);
        reading->error.other_puzzle = reading->puzzle;
        return false;
    }
    if (skips_words(rows)) reading_note(reading, NOTE_AROUND_LINK, word.line, 0);
    reading->form = *word.text.start == LINK_KIND ? FORM_LINK : FORM_CODE;
    ReadCase *only = &reading->cases[reading->case_count++];
    only->line = word.line;
    text_add_chars(&only->code, link.code, link.code_length);
    text_add_chars(&reading->view, link.view, link.view_length);

    Parser after_link = {.rows = rows, .reading = reading};
    while (parser_peek_data(&after_link, 0)) after_link.next++;
    return parse_answers(&after_link, NULL);
}
