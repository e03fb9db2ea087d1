#include "link/link.h"

#include <string.h>

#include "gears/code.h"
#include "tiles/code.h"

enum { SEPARATOR = '-' };

void link_seal(const char *code, const char *view, Text *fragment) {
    code_begin(fragment, LINK_KIND);
    text_add_char(fragment, SEPARATOR);
    text_add(fragment, code);
    text_add_char(fragment, SEPARATOR);
    if (*view) {
        text_add(fragment, view);
        text_add_char(fragment, SEPARATOR);
    }
    code_seal(fragment);
}

CodeStatus link_open(Link *link, const char *fragment, size_t length) {
    CodeReader body;
    const CodeStatus status = code_open(&body, LINK_KIND, fragment, length);
    if (status != CODE_OK) return status;
    if (body.left < 2) return CODE_DAMAGED;
    const char *last = body.next + body.left - 1;
    if (*body.next != SEPARATOR || *last != SEPARATOR) return CODE_DAMAGED;

    const char *code = body.next + 1;
    const char *code_end = memchr(code, SEPARATOR, body.left - 1);
    const char *view = code_end == last ? last : code_end + 1;
    *link = (Link){code, (size_t)(code_end - code), view, (size_t)(last - view)};
    return puzzle_code_check(link->code, link->code_length);
}

CodeStatus puzzle_code_check(const char *code, size_t length) {
    if (length > 0 && code[0] == BOARD_CODE_KIND) {
        Board board;
        return board_decode(&board, code, length);
    }
    GearPuzzle puzzle;
    return gear_puzzle_decode(&puzzle, code, length);
}
