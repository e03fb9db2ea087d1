#include "read/labels.h"

#include <stddef.h>

#define DECORATION BLANKS QUOTES "*=-_#[]<>().,;"

enum { LEAST_POLES = 6 };

static const char *const QUALIFIERS[] = {"sample", "example", "expected", "correct", "예제",
                                         "예시",   "예상",    "기대",     NULL};
static const char *const ANSWER_WORDS[] = {"answer", "ans",  "result", "정답",
                                           "답",     "결과", "값",     NULL};
static const char *const OUTPUT_WORDS[] = {"output", "정답 출력", "출력", NULL};
/* "출력 예시", "출력값", "결과값" */
static const char *const SUFFIXES[] = {"예시", "예제", "예", "결과", "값", NULL};
static const char *const PARTICLES[] = {"is", "은", "는", NULL};
static const char *const ENDINGS[] = {"입니다", "이다", NULL};
static const char *const BUTTONS[] = {"copy", "복사", NULL};

static bool take_word(Span *text, const char *const *words) {
    for (; *words; words++) {
        if (!span_take(text, *words)) continue;
        *text = span_skip(*text, BLANKS);
        return true;
    }
    return false;
}

Label label_of(Span *text) {
    Span rest = *text;
    const bool qualified = take_word(&rest, QUALIFIERS);
    const bool output = take_word(&rest, OUTPUT_WORDS);
    const bool answer = !output && take_word(&rest, ANSWER_WORDS);
    if (!output && !answer) {
        /* `expected: 16` is an answer, but `Example: 1` is a title. */
        rest = *text;
        if (!qualified || !span_take(&rest, "expected")) return LABEL_NONE;
    }
    take_word(&rest, SUFFIXES);
    take_word(&rest, PARTICLES);

    /* Before a colon, and after "output", a number only says which example this is. */
    const Span numbered = span_skip(rest, DECORATION DIGITS);
    if (span_starts_with(numbered, ":")) {
        rest = (Span){numbered.start + 1, numbered.end};
    } else if (output && !span_starts_with(rest, "=-")) {
        rest = numbered;
    }
    rest = span_trim(rest, DECORATION);
    take_word(&rest, BUTTONS);
    if (span_length(rest) == 0) return LABEL_OUTPUT;
    Span ending = span_skip(rest, DIGITS);
    Span number = {rest.start, ending.start};
    ending = span_skip(ending, BLANKS);
    take_word(&ending, ENDINGS);
    if (span_length(number) == 0 || span_length(ending) > 0) return LABEL_NONE;
    if (number.start[-1] == '-') number.start--;
    *text = number;
    return LABEL_ANSWER;
}

bool is_copy_button(Span text) {
    return take_word(&text, BUTTONS) && span_length(text) == 0;
}

bool spells_poles(Span text) {
    int letters = 0;
    for (const char *c = text.start; c < text.end; c++)
        letters += is_ascii_letter(*c) || (*c & 0x80);
    const int poles = span_count(text, "NSns");
    return poles >= LEAST_POLES && letters <= poles + 1 && !span_find(text, "=");
}

/* Skips `new int[3][3]` or `np.array`, up to the bracket or quote that opens the data. */
static Span skip_type(Span text) {
    bool after_name = false;
    for (; text.start < text.end; text.start++) {
        const char c = *text.start;
        if (c == '[' && after_name) {
            const Span size = span_skip((Span){text.start + 1, text.end}, DIGITS "Nn");
            if (!span_starts_with(size, "]")) break;
            text.start = size.start;
        } else if (is_ascii_letter(c) || is_one_of(c, BLANKS "._<>")) {
            after_name = after_name || is_ascii_letter(c);
        } else {
            break;
        }
    }
    return text;
}

/* `N`, `int k` or `T`: the only single numbers that belong to a puzzle. */
static bool names_a_count(Span name) {
    name = span_trim(name, BLANKS);
    if (span_length(name) == 0 || span_count(name, DIGITS ":(,") > 0) return false;
    return is_one_of(name.end[-1], "NKTnkt") && (span_length(name) == 1 || name.end[-2] == ' ');
}

/* Data after a name or in a call: `[[`, `([` or `["1`. A title's `(1)` is not enough. */
static bool take_literal(Span *text) {
    for (Span rest = *text; span_length(rest) > 0;) {
        const Span after = span_skip(rest, OPENERS QUOTES);
        const Span run = {rest.start, after.start};
        const int openers = span_count(run, OPENERS);
        const bool quoted = span_count(run, QUOTES) > 0 && span_starts_with(after, DIGITS);
        if (span_starts_with(run, OPENERS) && (openers > 1 || quoted)) {
            /* What was opened before the literal, as by `print(`, closes after it. */
            int spare = span_count(rest, CLOSERS) - span_count(rest, OPENERS);
            for (; spare > 0 && is_one_of(rest.end[-1], CLOSERS BLANKS ",;"); rest.end--)
                spare -= is_one_of(rest.end[-1], CLOSERS);
            *text = rest;
            return true;
        }
        rest.start = span_length(run) > 0 ? after.start : rest.start + 1;
    }
    return false;
}

bool take_declaration(Span *text) {
    const char *equals = span_find(*text, "=");
    if (!equals) return take_literal(text);
    const Span value = {equals + 1, text->end};
    Span literal = span_trim(value, BLANKS ";,");
    if (span_is_digits(literal)) {
        if (!names_a_count((Span){text->start, equals})) return false;
    } else {
        literal = skip_type(value);
        if (!span_starts_with(literal, OPENERS QUOTES)) return false;
    }
    *text = literal;
    return true;
}
