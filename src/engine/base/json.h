/* Writes JSON into a Text. Every value takes its key, or NULL inside an array and at the top.
 * Commas are placed for you. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdbool.h>

#include "base/text.h"

typedef Text Json;

void json_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_int(Json *json, const char *key, int64_t number);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
void json_string(Json *json, const char *key, const char *string);
void json_chars(Json *json, const char *key, const char *chars, size_t length);

/* Between these two, the caller adds characters that need no escaping, or has escaped them. */
void json_begin_string(Json *json, const char *key);
void json_end_string(Json *json);

/* Writes `text` as a string and frees it. */
void json_take_text(Json *json, const char *key, Text *text);

#endif
