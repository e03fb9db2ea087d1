#include "read/lines.h"

#include <string.h>

#include "read/labels.h"

#define RULE_MARKS "=-_~*+#/"

enum { LEAST_RULE = 3, LEAST_CODE = 11 };

static bool is_pair(const char *c, const char *pair) {
    return c[0] == pair[0] && c[1] == pair[1];
}

static bool is_arrow(const char *c) {
    return is_pair(c, "=>") || is_pair(c, "->");
}

/* After the `=` of `k = 2, c = …`: the comma, if another declaration follows it. */
static const char *end_of_count(const char *c) {
    c += strspn(c, BLANKS);
    const char *end = c + strspn(c, DIGITS);
    if (end == c || !is_one_of(*end, ",;")) return NULL;
    const char *name = end + 1 + strspn(end + 1, BLANKS);
    return is_ascii_letter(*name) && name[strcspn(name, "=\n")] == '=' ? end : NULL;
}

static bool starts_code(const char *c) {
    return is_ascii_letter(c[0]) && is_one_of(c[1], DIGITS) &&
           strspn(c, DIGITS "abcdefghijklmnopqrstuv") >= LEAST_CODE;
}

/* An arrow after data starts a line of its own, so that the answer is classed like any other. So
 * does a declaration after a declared count. */
static Span take_line(LineCursor *lines) {
    const char *start = lines->next;
    bool has_digit = false;
    bool has_word = false;
    bool has_code = false;
    const char *count_end = NULL;
    for (const char *c = start;; c++) {
        const bool at_mark =
            is_pair(c, "\\n") || is_pair(c, "\\r") || is_pair(c, "/*") || is_pair(c, "*/");
        const bool at_arrow = has_digit && (!has_word || has_code) &&
                              is_arrow(c[0] == '=' && c[1] == '=' ? c + 1 : c);
        if (*c == '\0' || *c == '\n' || at_mark || at_arrow || c == count_end) {
            lines->number += *c == '\n';
            lines->next = c + (at_mark ? 2 : *c == '\n' || c == count_end);
            return (Span){start, c};
        }
        has_digit = has_digit || is_one_of(*c, DIGITS);
        has_word = has_word || (*c & 0x80) || (is_ascii_letter(*c) && !is_one_of(*c, "NSns"));
        has_code = has_code || starts_code(c);
        if (*c != '=') continue;
        count_end = end_of_count(c + 1);
        has_word = false; /* the words were a declaration's */
    }
}

/* Tabs after the last mark stay: they may be a table's empty cells. */
static void drop_comment_marks(TextLine *line) {
    for (;;) {
        Span rest = span_skip(line->text, BLANKS);
        if (span_take(&rest, "//")) {
            rest = span_skip(rest, "/");
        } else if (span_starts_with(rest, "#*>")) {
            line->hashes += *rest.start == '#';
            rest.start++;
        } else {
            return;
        }
        line->touches_hash = rest.start[-1] == '#' && span_starts_with(rest, DIGITS);
        line->text = rest;
    }
}

static bool is_fence_or_rule(Span text) {
    text = span_trim(text, BLANKS ",;");
    Span language = text;
    if (span_take(&language, "```") || span_take(&language, "~~~")) {
        language = span_skip(language, "`~ ");
        const bool one_word = span_count(language, BLANKS OPENERS) == 0;
        if (one_word && span_starts_with_letter(language) && !spells_poles(language)) return true;
    }
    return span_length(text) >= LEAST_RULE && span_count(text, RULE_MARKS) >= LEAST_RULE &&
           span_length(span_skip(text, RULE_MARKS BLANKS)) == 0;
}

static bool take_arrow(Span *text) {
    const Span rest = span_skip(span_skip(*text, BLANKS QUOTES), "=-");
    if (rest.start == text->start || !span_starts_with(rest, ">") || !is_arrow(rest.start - 1))
        return false;
    *text = span_trim((Span){rest.start + 1, rest.end}, BLANKS QUOTES ",;");
    return true;
}

static LineKind classify_words(TextLine *line, Span words) {
    if (is_copy_button(words)) return LINE_BLANK;
    if (spells_poles(words)) return LINE_DATA;
    const Label label = label_of(&words);
    if (label == LABEL_ANSWER || (label == LABEL_NONE && take_declaration(&words))) {
        line->text = words;
        line->declares_count = label == LABEL_NONE && span_is_digits(words);
        return label == LABEL_ANSWER ? LINE_ANSWER : LINE_DATA;
    }
    line->text = span_trim(line->text, BLANKS);
    return label == LABEL_OUTPUT ? LINE_OUTPUT_TITLE : LINE_TITLE;
}

static LineKind classify(TextLine *line) {
    if (span_starts_with(line->text, DIGITS)) return LINE_DATA;
    drop_comment_marks(line);
    if (span_length(span_skip(line->text, " ")) == 0 || is_fence_or_rule(line->text))
        return LINE_BLANK;
    const bool arrow = take_arrow(&line->text);
    /* Titles come decorated too: `[Case 1]`, `== Case 1 ==`. */
    const Span words = span_skip(line->text, BLANKS QUOTES OPENERS "<=-_*,;");
    if (span_starts_with_letter(words)) return classify_words(line, words);
    if (arrow) return span_length(line->text) > 0 ? LINE_ANSWER : LINE_OUTPUT_TITLE;
    return LINE_DATA;
}

bool lines_next(LineCursor *lines, TextLine *line) {
    if (*lines->next == '\0') return false;
    *line = (TextLine){.number = lines->number};
    line->text = take_line(lines);
    line->kind = classify(line);
    return true;
}
