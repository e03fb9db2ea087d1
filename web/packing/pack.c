/* The build's half: turns a text into digits. */
#include "coder.h"
#include "model.h"

static uint8_t text[MOST_BYTES];
static uint32_t next; /* the byte that the model asks about */

static struct { uint16_t start, share; } outcomes[3 * MOST_BYTES];
static uint32_t outcome_count;

static void note(unsigned start, unsigned share) {
    outcomes[outcome_count].start = (uint16_t)start;
    outcomes[outcome_count++].share = (uint16_t)share;
}

bool code_is_byte(unsigned byte, unsigned share) {
    bool is = text[next] == byte;
    note(is ? 0 : share, is ? share : ODDS_TOTAL - share);
    next += is;
    return is;
}

unsigned code_nibble(const Shares *shares, bool low) {
    unsigned nibble = low ? text[next++] % 16 : text[next] / 16;
    const int16_t *edges = &shares->edges[nibble];
    note((unsigned)edges[0], (unsigned)(edges[1] - edges[0]));
    return nibble;
}

/* Where the caller puts the text. It has room for MOST_BYTES. */
EXPORT uint8_t *input(void) {
    return text;
}

/* Returns the digits as a string. They unpack last in, first out, so this works backwards. */
EXPORT const char *pack(uint32_t length) {
    static char digits[4 * MOST_BYTES];
    if (length > MOST_BYTES) __builtin_trap();
    model_code(length);

    char *first = &digits[sizeof digits - 1];
    uint32_t head = LEAST_HEAD;
    while (outcome_count-- > 0) {
        uint32_t start = outcomes[outcome_count].start, share = outcomes[outcome_count].share;
        for (; head >= share * (LEAST_HEAD / ODDS_TOTAL * DIGIT_BASE); head /= DIGIT_BASE) {
            *--first = (char)(DIGIT_ZERO + head % DIGIT_BASE);
        }
        head = head / share * ODDS_TOTAL + start + head % share;
    }
    for (; head > 0; head /= DIGIT_BASE) *--first = (char)(DIGIT_ZERO + head % DIGIT_BASE);
    return first;
}
