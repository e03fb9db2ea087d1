/* The exports that seal and open a link's fragment. */
#include "link/link.h"

#include <string.h>

#include "exports/exports.h"
#include "exports/reply.h"
#include "tiles/code.h"

const char *api_link_seal(const char *code, const char *view) {
    if (puzzle_code_check(code, strlen(code)) != CODE_OK) return reply_refused();
    Text fragment = {0};
    link_seal(code, view, &fragment);
    json_take_text(reply_begin(), "fragment", &fragment);
    return reply_end();
}

const char *api_link_open(const char *fragment) {
    Link link;
    const CodeStatus status = link_open(&link, fragment, strlen(fragment));
    Json *json = reply_begin();
    json_bool(json, "ok", status == CODE_OK);
    if (status == CODE_OK) {
        json_string(json, "puzzle", link.code[0] == BOARD_CODE_KIND ? "tiles" : "gears");
        json_chars(json, "code", link.code, link.code_length);
        json_chars(json, "view", link.view, link.view_length);
    } else {
        json_string(json, "fault", status == CODE_NEWER ? "newer" : "damaged");
    }
    return reply_end();
}
