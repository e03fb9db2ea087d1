#include "gears/lesson/targets.h"

#include "gears/turn.h"

/* A state holds how far each gear has turned clockwise, in three bits a gear. */
enum { START = 0, UNSEEN = -1, BITS_PER_GEAR = 3 };

static int position(int state, int gear) {
    return (state >> (BITS_PER_GEAR * gear)) % GEAR_TEETH;
}

static void gears_in_state(const Gear *start, int state, Gear *gears) {
    for (int i = 0; i < SCORED_GEARS; i++) {
        gears[i] = start[i];
        for (int n = 0; n < position(state, i); n++) gears[i] = gear_turned(gears[i], CLOCKWISE);
    }
}

static int state_after(int state, const Gear *gears, Command command) {
    Plan plan;
    plan_command(&plan, gears, SCORED_GEARS, command);
    int next = 0;
    for (int i = 0; i < SCORED_GEARS; i++) {
        const int turned = (position(state, i) + plan.turns[i] + GEAR_TEETH) % GEAR_TEETH;
        next |= turned << (BITS_PER_GEAR * i);
    }
    return next;
}

void targets_search(Targets *targets, const Gear start[SCORED_GEARS]) {
    for (int score = 0; score < TARGET_SCORES; score++) targets->first_with_score[score] = UNSEEN;
    for (int state = 0; state < TARGET_STATES; state++) targets->previous[state] = UNSEEN;
    targets->previous[START] = START;

    int16_t queue[TARGET_STATES] = {START};
    for (int head = 0, tail = 1; head < tail; head++) {
        const int16_t state = queue[head];
        Gear gears[SCORED_GEARS];
        gears_in_state(start, state, gears);
        const int score = gears_answer(SCORING_POINTS, gears, SCORED_GEARS);
        if (targets->first_with_score[score] == UNSEEN) targets->first_with_score[score] = state;

        for (int choice = 0; choice < 2 * SCORED_GEARS; choice++) {
            const Command command = {(int16_t)(choice / 2), choice % 2 ? ANTICLOCKWISE : CLOCKWISE};
            const int next = state_after(state, gears, command);
            if (targets->previous[next] != UNSEEN) continue;
            targets->previous[next] = state;
            targets->reached_by[next] = command;
            queue[tail++] = (int16_t)next;
        }
    }
}

int targets_commands(const Targets *targets, int score, Command commands[TARGET_STATES]) {
    const int goal = targets->first_with_score[score];
    if (goal == UNSEEN) return TARGET_UNREACHABLE;
    int length = 0;
    for (int state = goal; state != START; state = targets->previous[state]) length++;
    for (int state = goal, i = length; state != START; state = targets->previous[state]) {
        commands[--i] = targets->reached_by[state];
    }
    return length;
}
