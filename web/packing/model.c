/* A context mixer. Its clues to the next byte are contexts, such as the word so far, and guesses
 * made from earlier text. Larger tables would gain little, and time goes in waiting for them. */
#include "model.h"

#include "keys.h"

enum {
    FOLLOWER_BITS = 17,
    PLACE_BITS = 18,
    LEAST_MATCH = 5,
    FOLLOWER_TRUSTS = 8,
    MATCH_TRUSTS = 32,
    MOST_PATIENCE = 96,
    /* About as much as the first answer waits for. The rest is packed tighter, and slower. */
    HURRIED_TEXT = 150000,
    LIKELY_IF_HURRIED = ODDS_TOTAL / 100 * 55,
    LIKELY = ODDS_TOTAL / 100 * 85,
};

/* The mixer's rows. A context's is for the high nibble, and the 16 after it are for the low one.
 * Each guess and trust has one for each high nibble, and 17 for the low: that nibble, or none. */
enum { FIRST_GUESS_ROW = (1 << CONTEXT_BITS) + 16, ROWS_OF_A_GUESS = 16 + 17 };
_Static_assert(FIRST_GUESS_ROW + GUESSES * MATCH_TRUSTS * ROWS_OF_A_GUESS <= ROWS, "too few rows");

/* The guesses: what followed a short key, what followed a long one, and what comes next in an
 * earlier passage that matches this one. */
enum { SHORT, LONG, MATCH };

typedef struct {
    unsigned byte;
    unsigned trust; /* Only a label. The model learns what each is worth. */
} Guess;

/* How often the best guess was right. Patience grows, so that a new record learns quickly. */
typedef struct {
    uint16_t share, patience;
} Record;

static uint8_t text[MOST_BYTES];
static uint32_t length;

static uint64_t recent; /* The latest byte is the lowest. */
static Keys keys;

static struct {
    uint32_t at, length;
    uint32_t misses; /* a bit for each byte */
} match;

/* For a hash of a key: the last three bytes that followed it, above a byte more of the hash. */
static uint32_t follower_lists[1 << FOLLOWER_BITS];
/* For a hash of LEAST_MATCH bytes: where they last ended, below some bits more of the hash. */
static uint32_t places[1 << PLACE_BITS];
/* By the guesses' trusts, and the four facts of record_of. */
static Record records[MATCH_TRUSTS][FOLLOWER_TRUSTS][FOLLOWER_TRUSTS][16];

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
    uint64_t hashed = (recent << (64 - 8 * LEAST_MATCH)) * 0x9E3779B97F4A7C15U;
    uint32_t *place = &places[hashed >> (64 - PLACE_BITS)];
    uint32_t check = (uint32_t)(hashed >> (32 - PLACE_BITS)) / MOST_BYTES * MOST_BYTES;
    uint32_t at = *place ^ check;
    /* No branches: they would be mispredicted. */
    bool found = (match.length < LEAST_MATCH) & (at < MOST_BYTES);
    match.at = found ? at : match.at;
    match.length = found ? LEAST_MATCH : match.length;
    match.misses = found ? 0 : match.misses;
    *place = check | length;
}

static void append(unsigned byte) {
    text[length++] = (uint8_t)byte;
    recent = recent << 8 | byte;
}

static void find_keys(bool is_code) {
    if (is_code) {
        read_code((uint32_t)recent, &keys);
    } else {
        read_text((uint32_t)recent, &keys);
    }
}

static Record *record_of(const Guess guesses[GUESSES], unsigned best) {
    unsigned facts = (guesses[SHORT].byte == best) + 2U * (guesses[LONG].byte == best) +
                     4U * is_letter(best) + 8U * keys.between;
    return &records[guesses[MATCH].trust][guesses[SHORT].trust][guesses[LONG].trust][facts];
}

static unsigned mix_byte(const Guess guesses[GUESSES]) {
    unsigned rows[CLUES], blocks[GUESSES];
    for (unsigned i = 0; i < CONTEXTS; i++) rows[i] = hash(keys.contexts[i], i, CONTEXT_BITS);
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

/* A browser optimises a function only between its calls, so this one must not be inlined into the
 * loop. Binaryen ignores `noinline`, but spares what is exported. */
EXPORT __attribute__((noinline)) void code_byte(bool is_code) {
    uint32_t *after_short = followers_of(keys.followers[SHORT], SHORT);
    uint32_t *after_long = followers_of(keys.followers[LONG], LONG);
    Guess guesses[] = {guess_from(*after_short), guess_from(*after_long), guess_from_match()};

    /* Mixing is slow. Where guesses like these have mostly been right, a yes or no comes first. */
    unsigned best = match.length > 0 ? guesses[MATCH].byte : guesses[LONG].byte;
    Record *record = record_of(guesses, best);
    bool hurried = !is_code && length < HURRIED_TEXT;
    bool likely = record->share > (hurried ? LIKELY_IF_HURRIED : LIKELY);
    if (likely) guesses[MATCH] = (Guess){best, 0}; /* Trust 0 means "not this byte". */
    unsigned byte = likely && code_is_byte(best, record->share) ? best : mix_byte(guesses);

    record->share += ((byte == best) * ODDS_TOTAL - record->share) / (2 + record->patience);
    record->patience += record->patience < MOST_PATIENCE;
    add_follower(after_short, byte);
    add_follower(after_long, byte);
    follow_match(byte);
    append(byte);
    look_for_match();
    find_keys(is_code);
}

const uint8_t *model_code(uint32_t end, bool is_code) {
    if (length == 0) mixer_start();
    while (length < end) code_byte(is_code);
    return text;
}
