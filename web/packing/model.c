/* A context mixer. Its clues to the next byte are contexts, such as the word so far, and guesses
 * made from earlier text. Larger tables would gain little, and time goes in waiting for them. */
#include "model.h"

#include "mixer.h"

#include <string.h>

enum {
    FOLLOWER_BITS = 17,
    PLACE_BITS = 17,
    LEAST_MATCH = 6,
    FOLLOWER_TRUSTS = 8,
    MATCH_TRUSTS = 32,
    SHARE_PATIENCE = 32, /* A hit or a miss moves a share this fraction of the way. */
};

/* The mixer's rows. A context's is for the high nibble, and the 16 after it are for the low one.
 * Each guess and trust has one for each high nibble, and 17 for the low: that nibble, or none. */
enum { CONTEXT_BITS = 16, FIRST_GUESS_ROW = (1 << CONTEXT_BITS) + 16, ROWS_OF_A_GUESS = 16 + 17 };
_Static_assert(FIRST_GUESS_ROW + GUESSES * MATCH_TRUSTS * ROWS_OF_A_GUESS <= ROWS, "too few rows");

/* The guesses: what followed the last four bytes, what followed this much of the word, and what
 * comes next in an earlier passage that matches this one. */
enum { AFTER_BYTES, AFTER_WORD, MATCH };

typedef struct {
    unsigned byte;
    unsigned trust; /* Only a label. The model learns what each is worth. */
} Guess;

static uint8_t text[MOST_BYTES];
static uint32_t length;

/* In each of these the latest byte is the lowest. `marks` are the bytes between words. */
static uint64_t recent;
static uint32_t marks;
static uint32_t word; /* a hash, or 0 between words */

static struct {
    uint32_t at, length;
    uint32_t misses; /* a bit for each byte */
} match;

/* For a hash of a key: the last three bytes that followed it, above a byte more of the hash. */
static uint32_t follower_lists[1 << FOLLOWER_BITS];
/* For a hash of LEAST_MATCH bytes: where they last ended. */
static uint32_t places[1 << PLACE_BITS];
/* How often the best guess was right, by the guesses' trusts and which of them agreed with it. */
static uint16_t hit_shares[MATCH_TRUSTS][FOLLOWER_TRUSTS][FOLLOWER_TRUSTS][2][2];

static uint32_t hash(uint32_t value, unsigned kind, unsigned bits) {
    return (2 * value + 1) * (0x9E3779B1U + kind * 0x3C6EF372U) >> (32 - bits);
}

static uint32_t *followers_of(uint32_t key, unsigned kind) {
    uint32_t hashed = hash(key, kind, FOLLOWER_BITS + 8);
    uint32_t *followers = &follower_lists[hashed >> 8];
    uint32_t check = hashed & 0xff;
    *followers = (*followers & 0xff) == check ? *followers : check;
    return followers;
}

static void add_follower(uint32_t *followers, unsigned byte) {
    *followers = byte << 24 | (*followers >> 8 & 0xffff00) | (*followers & 0xff);
}

static Guess guess_from(uint32_t followers) {
    unsigned last = followers >> 24, second = followers >> 16 & 0xff, third = followers >> 8 & 0xff;
    return (Guess){last, (last == second) + 2U * (last == third) + 4U * (second == 0)};
}

static Guess guess_from_match(void) {
    unsigned length_bits = 32U - (unsigned)__builtin_clz(match.length < 64 ? match.length | 1 : 63);
    unsigned doubt = (match.misses & 1) + ((match.misses & 7) > 0) + ((match.misses & 0xfff) > 0);
    return (Guess){text[match.at], 4 * length_bits + doubt};
}

/* A match is kept through misses, since code repeats itself with other names. */
static void follow_match(unsigned byte) {
    bool hit = text[match.at++] == byte;
    match.misses = match.misses << 1 | !hit;
    match.length = hit ? match.length + 1 : 0;
}

static void look_for_match(void) {
    uint64_t ending = recent << (64 - 8 * LEAST_MATCH);
    uint32_t *place = &places[ending * 0x9E3779B97F4A7C15U >> (64 - PLACE_BITS)];
    if (match.length < LEAST_MATCH && *place >= 4 &&
        memcmp(&text[*place - 4], &text[length - 4], 4) == 0) {
        match.at = *place;
        match.length = LEAST_MATCH;
        match.misses = 0;
    }
    *place = length;
}

static void append(unsigned byte) {
    text[length++] = (uint8_t)byte;
    recent = recent << 8 | byte;
    /* No branches: they would be mispredicted. */
    unsigned in_word = (unsigned)((byte | 0x20) - 'a' < 26) | (byte - '0' < 10) | byte >> 7;
    word = (word * 773 + byte) * in_word;
    marks = in_word ? marks : marks << 8 | byte;
}

static unsigned mix_byte(const Guess guesses[GUESSES]) {
    const uint32_t contexts[CONTEXTS] = {
        recent & 0xff, recent & 0xffff, recent & 0xffff00, word, (marks & 0xffff) * 2 + !word,
    };
    unsigned rows[CLUES], blocks[GUESSES];
    for (unsigned i = 0; i < CONTEXTS; i++) rows[i] = hash(contexts[i], i, CONTEXT_BITS);
    for (unsigned i = 0; i < GUESSES; i++) {
        blocks[i] = FIRST_GUESS_ROW + (i * MATCH_TRUSTS + guesses[i].trust) * ROWS_OF_A_GUESS;
        rows[CONTEXTS + i] = blocks[i] + guesses[i].byte / 16;
    }
    unsigned high = mix_nibble(rows, false);

    for (unsigned i = 0; i < CONTEXTS; i++) rows[i] += 1 + high;
    for (unsigned i = 0; i < GUESSES; i++) {
        unsigned low_or_none = (guesses[i].byte / 16 == high) * (1 + guesses[i].byte % 16);
        rows[CONTEXTS + i] = blocks[i] + 16 + low_or_none;
    }
    return 16 * high + mix_nibble(rows, true);
}

/* Not inlined, since a browser optimises a function only between its calls. */
__attribute__((noinline)) static void code_byte(void) {
    uint32_t *after_bytes = followers_of((uint32_t)recent, AFTER_BYTES);
    uint32_t *after_word = followers_of(word << 8 | (recent & 0xff), AFTER_WORD);
    Guess guesses[] = {guess_from(*after_bytes), guess_from(*after_word), guess_from_match()};

    /* Mixing is slow. Where guesses like these have mostly been right, a yes or no comes first. */
    unsigned best = match.length > 0 ? guesses[MATCH].byte : guesses[AFTER_WORD].byte;
    uint16_t *share =
        &hit_shares[guesses[MATCH].trust][guesses[AFTER_BYTES].trust][guesses[AFTER_WORD].trust]
                   [guesses[AFTER_BYTES].byte == best][guesses[AFTER_WORD].byte == best];
    bool likely = *share > ODDS_TOTAL / 2;
    if (likely) guesses[MATCH] = (Guess){best, 0}; /* Trust 0 means "not this byte". */
    unsigned byte = likely && code_is_byte(best, *share) ? best : mix_byte(guesses);

    *share += ((byte == best) * ODDS_TOTAL - *share) / SHARE_PATIENCE;
    add_follower(after_bytes, byte);
    add_follower(after_word, byte);
    follow_match(byte);
    append(byte);
    look_for_match();
}

const uint8_t *model_code(uint32_t count) {
    if (length == 0) mixer_start();
    for (uint32_t i = 0; i < count; i++) code_byte();
    return &text[length - count];
}
