#include "base/json.h"

#include <string.h>

static void begin_value(Json *json, const char *key) {
    if (json->length > 0) {
        const char last = json->chars[json->length - 1];
        if (last != '{' && last != '[') text_add_char(json, ',');
    }
    if (!key) return;
    text_add_char(json, '"');
    text_add(json, key);
    text_add(json, "\":");
}

void json_object(Json *json, const char *key) {
    begin_value(json, key);
    text_add_char(json, '{');
}

void json_end_object(Json *json) {
    text_add_char(json, '}');
}

void json_array(Json *json, const char *key) {
    begin_value(json, key);
    text_add_char(json, '[');
}

void json_end_array(Json *json) {
    text_add_char(json, ']');
}

void json_int(Json *json, const char *key, int64_t number) {
    begin_value(json, key);
    text_add_int(json, number);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    text_add(json, value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    begin_value(json, key);
    text_add(json, "null");
}

void json_begin_string(Json *json, const char *key) {
    begin_value(json, key);
    text_add_char(json, '"');
}

void json_end_string(Json *json) {
    text_add_char(json, '"');
}

static bool needs_escape(char c) {
    return (unsigned char)c < ' ' || c == '"' || c == '\\';
}

void json_chars(Json *json, const char *key, const char *chars, size_t length) {
    static const char HEX[] = "0123456789abcdef";
    json_begin_string(json, key);
    for (size_t at = 0;; at++) {
        const size_t start = at;
        while (at < length && !needs_escape(chars[at])) at++;
        text_add_chars(json, chars + start, at - start);
        if (at == length) break;
        text_add(json, "\\u00");
        text_add_char(json, HEX[chars[at] / 16]);
        text_add_char(json, HEX[chars[at] % 16]);
    }
    json_end_string(json);
}

void json_string(Json *json, const char *key, const char *string) {
    json_chars(json, key, string, strlen(string));
}

void json_take_text(Json *json, const char *key, Text *text) {
    json_chars(json, key, text_string(text), text->length);
    text_free(text);
}
