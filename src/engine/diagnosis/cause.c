#include "diagnosis/cause.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "diagnosis/choice.h"
#include "diagnosis/examples.h"

/* A person is asked for what is WANTED, but only for the LEAST if PATIENCE tests leave no room. */
enum { LEAST_PREDICTIONS = 3, WANTED_PREDICTIONS = 6, WANTED_CONTROLS = 2, PATIENCE = 12 };
/* Tests that get no answer could go on for ever, and keep a person from the clues. */
enum { MOST_UNANSWERED = 4 };
/* A machine also runs tests whatever is foretold for them, which may refute the rule. */
enum { MACHINE_PREDICTIONS = 12, MACHINE_CHOSEN = 24, MACHINE_VARIED = 20 };

static bool is_special(const Diagnosis *diagnosis, const Observation *observation) {
    const Subject *subject = diagnosis->subject;
    return observation->ask == ASK_ANSWER && subject->special_cased &&
           subject->special_cased(observation->code);
}

static bool is_answered(const Observation *observation) {
    return observation->ask != ASK_ANSWER || strcmp(observation->outcome, NO_ANSWER) != 0;
}

static void weigh(Inquiry *inquiry, Diagnosis *diagnosis, int index, bool in_its_turn) {
    const Observation *observation = &inquiry->observations->items[index];
    Weighed *weighed = &inquiry->weighed[index];
    const bool is_answer = observation->ask == ASK_ANSWER;
    if (!is_answered(observation)) return;
    diagnosis_outcome(diagnosis, RIGHT_RULE, observation->code, observation->ask,
                      &weighed->expected);
    weighed->wrong =
        is_answer && strcmp(observation->outcome, text_string(&weighed->expected)) != 0;
    if (is_special(diagnosis, observation)) return;

    const Observed observed = diagnosis_observe(diagnosis, *observation);
    const bool is_new = observations_find(inquiry->observations, observation->code) == index;
    weighed->clears = observed.clears;
    inquiry->has_suspects |= weighed->wrong && !observed.unknown;
    weighed->foretold = !observed.clears && !observed.unknown && is_new && in_its_turn;
}

/* Large tests wait until the small ones have cleared most rules, and so foretell nothing. */
static void weigh_all(Inquiry *inquiry, Diagnosis *diagnosis) {
    enum { LONGEST_SMALL_CODE = 64 };
    for (int large = 0; large <= 1; large++) {
        for (int i = 0; i < inquiry->observations->count; i++) {
            const size_t length = strlen(inquiry->observations->items[i].code);
            if ((length > LONGEST_SMALL_CODE) == large) weigh(inquiry, diagnosis, i, !large);
        }
    }
}

/* Counts the predictions, or the controls, before an observation. */
static int foretold_before(const Inquiry *inquiry, bool wrong, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += inquiry->weighed[i].foretold && inquiry->weighed[i].wrong == wrong;
    }
    return count;
}

static int foretold(const Inquiry *inquiry, bool wrong) {
    return foretold_before(inquiry, wrong, inquiry->observations->count);
}

/* Whether a person's tests that are left must all go to the predictions that are owed. */
static bool is_hurried(const Inquiry *inquiry) {
    const int owed = LEAST_PREDICTIONS - foretold(inquiry, true);
    return inquiry->by_hand && inquiry->observations->count + (owed > 0 ? owed : 0) >= PATIENCE;
}

/* Takes the code as a test to run, unless it has been. Returns whether to look for more. */
static bool offer(Inquiry *inquiry, Text *code) {
    if (observations_find(inquiry->observations, text_string(code)) == NOT_OBSERVED &&
        !strstr(text_string(&inquiry->tests), text_string(code))) {
        text_add(&inquiry->tests, text_string(code));
        text_add_char(&inquiry->tests, ' ');
    }
    text_free(code);
    return !inquiry->by_hand || inquiry->tests.length == 0;
}

static void offer_first(Inquiry *inquiry, const Diagnosis *diagnosis, Supply *supply, int count) {
    for (int index = 0; index < count && !inquiry->by_hand; index++) {
        Text code = {0};
        supply(index, diagnosis->setting, &code);
        offer(inquiry, &code);
    }
}

/* For a machine, running the first chosen tests is cheaper than choosing among them. */
static bool offer_separating(Inquiry *inquiry, Diagnosis *diagnosis) {
    offer_first(inquiry, diagnosis, diagnosis->subject->small_test, MACHINE_CHOSEN);
    if (inquiry->tests.length > 0) return true;
    Text code = {0};
    if (choose_test(diagnosis, inquiry->observations, ASK_ANSWER, &code)) offer(inquiry, &code);
    return inquiry->tests.length > 0;
}

static void catch_out(Inquiry *inquiry, Diagnosis *diagnosis) {
    inquiry->purpose = PURPOSE_CATCH;
    if (offer_separating(inquiry, diagnosis)) return;
    if (!inquiry->by_hand || inquiry->failing != NOT_OBSERVED) return;

    inquiry->purpose = PURPOSE_MORE;
    Random random = random_seeded(1);
    Text code = {0};
    for (int index = 0; inquiry->tests.length == 0; index++) {
        diagnosis->subject->hard_test(index, diagnosis->setting, &random, &code);
        if (!offer(inquiry, &code)) return;
        diagnosis->subject->varied_test(index, diagnosis->setting, &code);
        offer(inquiry, &code);
    }
}

static bool has_predicted_since_choice(const Inquiry *inquiry) {
    for (int i = inquiry->observations->count - 1; i >= 0 && !inquiry->weighed[i].clears; i--) {
        if (inquiry->weighed[i].foretold && inquiry->weighed[i].wrong) return true;
    }
    return false;
}

static void offer_predictions(Inquiry *inquiry, Diagnosis *diagnosis) {
    /* The first takes longest to find, so it is not looked for once a person has run it. */
    Predictions supply = {.given = inquiry->by_hand && has_predicted_since_choice(inquiry)};
    Text code = {0};
    bool more = true;
    while (more && supply.given < MACHINE_PREDICTIONS) {
        more = find_prediction(diagnosis, &supply, &code) && offer(inquiry, &code);
    }
}

static void offer_control(Inquiry *inquiry, Diagnosis *diagnosis) {
    Text code = {0};
    for (int index = 0; inquiry->tests.length == 0 && find_control(diagnosis, &index, &code);) {
        offer(inquiry, &code);
    }
}

static void confirm(Inquiry *inquiry, Diagnosis *diagnosis) {
    const int predictions = foretold(inquiry, true);
    const int controls = foretold(inquiry, false);
    const bool hurried = is_hurried(inquiry);
    inquiry->purpose = PURPOSE_CONFIRM;
    offer_first(inquiry, diagnosis, diagnosis->subject->varied_test, MACHINE_VARIED);
    if (inquiry->by_hand && !hurried && controls < WANTED_CONTROLS && controls < predictions) {
        offer_control(inquiry, diagnosis);
    }
    const int wanted = hurried ? LEAST_PREDICTIONS : WANTED_PREDICTIONS;
    /* A machine gets its predictions in one batch with the varied tests. */
    const bool due = inquiry->tests.length > 0 ? !inquiry->by_hand : predictions < wanted;
    if (due) offer_predictions(inquiry, diagnosis);
    inquiry->confirmed = inquiry->tests.length == 0 && predictions >= LEAST_PREDICTIONS;
}

static bool is_given_up(const Inquiry *inquiry) {
    int unanswered = 0;
    for (int i = 0; i < inquiry->observations->count; i++) {
        unanswered += !is_answered(&inquiry->observations->items[i]);
    }
    return inquiry->by_hand && inquiry->failing != NOT_OBSERVED && unanswered >= MOST_UNANSWERED;
}

static void choose_tests(Inquiry *inquiry, Diagnosis *diagnosis) {
    const Fitting fitting = diagnosis_fitting(diagnosis);
    if (fitting.rules == 0 || fitting.first >= diagnosis->named_count) return;
    if (fitting.first == RIGHT_RULE) {
        catch_out(inquiry, diagnosis);
        return;
    }
    /* A person's last tests go to confirming the mistake, even if its variant is still open. */
    if (fitting.mistakes == 1 && is_hurried(inquiry)) confirm(inquiry, diagnosis);
    if (inquiry->confirmed || inquiry->tests.length > 0) return;
    inquiry->purpose = PURPOSE_NARROW;
    if (!offer_separating(inquiry, diagnosis) && fitting.mistakes == 1) confirm(inquiry, diagnosis);
}

static void explain(Inquiry *inquiry, Diagnosis *diagnosis) {
    const int rule = diagnosis_fitting(diagnosis).first;
    for (int i = 0; i < inquiry->observations->count; i++) {
        const Observation *observation = &inquiry->observations->items[i];
        Weighed *weighed = &inquiry->weighed[i];
        const bool special = is_special(diagnosis, observation);
        if (!weighed->wrong && !(special && is_answered(observation))) continue;
        const bool given = weighed->foretold ||
                           diagnosis_says(diagnosis, rule, observation->code, observation->outcome);
        weighed->explained = weighed->wrong && given;
        weighed->missed = special && !given;
    }
}

static int smallest_failing(const Inquiry *inquiry) {
    const Observation *items = inquiry->observations->items;
    int smallest = NOT_OBSERVED;
    for (int i = 0; i < inquiry->observations->count; i++) {
        const Weighed *weighed = &inquiry->weighed[i];
        if (!(inquiry->confirmed ? weighed->explained : weighed->wrong)) continue;
        if (smallest == NOT_OBSERVED ||
            test_bulk(items[i].code) < test_bulk(items[smallest].code)) {
            smallest = i;
        }
    }
    return smallest;
}

void inquiry_hold(Inquiry *inquiry, Diagnosis *diagnosis, const Observations *observations,
                  bool by_hand) {
    *inquiry = (Inquiry){
        .observations = observations,
        .by_hand = by_hand,
        .weighed = memory_new((size_t)observations->count + 1, sizeof(Weighed)),
    };
    weigh_all(inquiry, diagnosis);
    inquiry->failing = smallest_failing(inquiry);
    choose_tests(inquiry, diagnosis);
    if (is_given_up(inquiry)) text_free(&inquiry->tests);
    if (!inquiry->confirmed) return;
    explain(inquiry, diagnosis);
    inquiry->failing = smallest_failing(inquiry);
}

void inquiry_free(Inquiry *inquiry) {
    for (int i = 0; i < inquiry->observations->count; i++) text_free(&inquiry->weighed[i].expected);
    free(inquiry->weighed);
    text_free(&inquiry->tests);
}

bool inquiry_rests_on(const Inquiry *inquiry, int observation) {
    const Weighed *weighed = &inquiry->weighed[observation];
    if (weighed->clears || weighed->missed || observation == inquiry->failing) return true;
    return inquiry->confirmed && weighed->foretold &&
           foretold_before(inquiry, weighed->wrong, observation) <
               (weighed->wrong ? WANTED_PREDICTIONS : WANTED_CONTROLS);
}
