/* The export that names a program's mistake once it has predicted the program. */
#include "diagnosis/cause.h"

#include <string.h>

#include "exports/debug/suspects.h"
#include "exports/exports.h"
#include "exports/reply.h"

static void json_cause(Json *json, const Inquiry *inquiry, const Diagnosis *diagnosis) {
    const Fitting fitting = diagnosis_fitting(diagnosis);
    bool missed = false;
    json_object(json, "cause");
    json_string(json, "id", diagnosis->rules[fitting.first].id);
    json_int(json, "variant", diagnosis->rules[fitting.first].variant);
    json_bool(json, "variantKnown", fitting.rules == 1);
    json_array(json, "predicted");
    for (int i = 0; i < inquiry->observations->count; i++) {
        if (inquiry->weighed[i].foretold && inquiry->weighed[i].wrong) json_int(json, NULL, i);
        missed |= inquiry->weighed[i].missed;
    }
    json_end_array(json);
    json_bool(json, "exceptSingleCell", missed);
    json_end_object(json);
}

static void json_tests(Json *json, const Inquiry *inquiry) {
    static const char *const PURPOSES[] = {
        [PURPOSE_CATCH] = "catch",
        [PURPOSE_MORE] = "more",
        [PURPOSE_NARROW] = "narrow",
        [PURPOSE_CONFIRM] = "confirm",
    };
    json_array(json, "tests");
    for (const char *code = text_string(&inquiry->tests); *code; code = strchr(code, ' ') + 1) {
        json_chars(json, NULL, code, strcspn(code, " "));
    }
    json_end_array(json);
    if (inquiry->tests.length > 0) json_string(json, "purpose", PURPOSES[inquiry->purpose]);
}

static const char *reply_with(const Inquiry *inquiry, const Diagnosis *diagnosis) {
    const int count = inquiry->observations->count;
    Json *json = reply_begin();
    json_array(json, "expected");
    for (int i = 0; i < count; i++) {
        json_string(json, NULL, text_string(&inquiry->weighed[i].expected));
    }
    json_end_array(json);
    if (inquiry->failing != NOT_OBSERVED) json_int(json, "failing", inquiry->failing);
    json_array(json, "possible");
    if (inquiry->has_suspects) json_suspects(json, diagnosis);
    json_end_array(json);
    if (inquiry->confirmed) json_cause(json, inquiry, diagnosis);
    json_array(json, "grounds");
    for (int i = 0; i < count; i++) {
        if (inquiry_rests_on(inquiry, i)) json_int(json, NULL, i);
    }
    json_end_array(json);
    json_tests(json, inquiry);
    return reply_end();
}

const char *api_debug_cause(const char *code, int move_limit, const char *observations,
                            int by_hand) {
    Diagnosis diagnosis;
    if (!suspects_begin_within(&diagnosis, code, move_limit, BOARD_MAX_MOVES)) {
        return reply_refused();
    }
    const char *reply = reply_refused();
    Observations said;
    if (suspects_read(diagnosis.subject, observations, &said)) {
        Inquiry inquiry;
        inquiry_hold(&inquiry, &diagnosis, &said, by_hand);
        reply = diagnosis.stopped ? reply_stopped() : reply_with(&inquiry, &diagnosis);
        inquiry_free(&inquiry);
    }
    observations_free(&said);
    return reply;
}
