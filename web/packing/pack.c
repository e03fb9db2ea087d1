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

/* The number, in the order of writing, which is lowest first. */
static uint32_t groups[MOST_BYTES];
static uint32_t group_count;

static uint64_t without_group(uint64_t head) {
    groups[group_count++] = head % LEAST_HEAD;
    return head >> GROUP_BITS;
}

/* Highest first, and zeros past the end. */
static unsigned bit_at(uint32_t at) {
    if (at >= group_count * GROUP_BITS) return 0;
    return groups[group_count - 1 - at / GROUP_BITS] >> (GROUP_BITS - 1 - at % GROUP_BITS) & 1;
}

static const char *as_digits(void) {
    static char digits[4 * MOST_BYTES];
    char *end = digits;
    for (uint32_t at = 0; at < group_count * GROUP_BITS;) {
        unsigned digit = 0;
        for (int i = 0; i < SHORT_BITS; i++) digit = 2 * digit + bit_at(at++);
        if (digit >= SHORT_DIGITS) digit = 2 * digit + bit_at(at++) - SHORT_DIGITS;
        *end++ = (char)(' ' + digit + (' ' + digit >= '<'));
    }
    return digits;
}

/* Where the caller puts the text. It has room for MOST_BYTES. */
EXPORT uint8_t *input(void) {
    return text;
}

/* Returns the digits as a string. They unpack last in, first out, so this works backwards. */
EXPORT const char *pack(uint32_t length, bool is_code) {
    if (length > MOST_BYTES) __builtin_trap();
    model_code(length, is_code);

    uint64_t head = LEAST_HEAD;
    while (outcome_count-- > 0) {
        uint64_t start = outcomes[outcome_count].start, share = outcomes[outcome_count].share;
        if (head >> GROUP_BITS >= share * (LEAST_HEAD / ODDS_TOTAL)) head = without_group(head);
        head = head / share * ODDS_TOTAL + start + head % share;
    }
    while (head > 0) head = without_group(head);
    return as_digits();
}
