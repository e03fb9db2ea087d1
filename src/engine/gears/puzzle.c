#include "gears/puzzle.h"

bool gear_puzzle_is_valid(const GearPuzzle *puzzle) {
    if (puzzle->gear_count < 1 || puzzle->gear_count > GEARS_MAX) return false;
    if (puzzle->command_count < 0 || puzzle->command_count > COMMANDS_MAX) return false;
    for (int i = 0; i < puzzle->command_count; i++) {
        const Command command = puzzle->commands[i];
        if (command.gear < 0 || command.gear >= puzzle->gear_count) return false;
        if (command.turn != CLOCKWISE && command.turn != ANTICLOCKWISE) return false;
    }
    return puzzle->scoring == SCORING_COUNT ||
           (puzzle->scoring == SCORING_POINTS && puzzle->gear_count == SCORED_GEARS);
}

GearsBeyondJudge gear_puzzle_beyond_judge(const GearPuzzle *puzzle) {
    const int most_commands =
        puzzle->scoring == SCORING_COUNT ? JUDGE_MAX_COUNTED_COMMANDS : JUDGE_MAX_SCORED_COMMANDS;
    return (GearsBeyondJudge){
        .gears = puzzle->gear_count > JUDGE_MAX_GEARS,
        .commands = puzzle->command_count > most_commands,
    };
}

int gear_points(Scoring scoring, Gear gear, int index) {
    if (gear_pole(gear, TOOTH_TOP) == POLE_N) return 0;
    return scoring == SCORING_POINTS ? 1 << index : 1;
}

int gears_answer(Scoring scoring, const Gear *gears, int count) {
    int answer = 0;
    for (int i = 0; i < count; i++) answer += gear_points(scoring, gears[i], i);
    return answer;
}

void gear_write(Gear gear, Text *text) {
    char *digits = text_extend(text, GEAR_TEETH);
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) digits[tooth] = gear_digit(gear, tooth);
}

void gear_puzzle_write_commands(const GearPuzzle *puzzle, Text *text) {
    for (int i = 0; i < puzzle->command_count; i++) {
        text_add_int(text, puzzle->commands[i].gear + 1);
        text_add_char(text, ' ');
        text_add_int(text, puzzle->commands[i].turn);
        text_add_char(text, '\n');
    }
}

void gear_puzzle_write(const GearPuzzle *puzzle, Text *text) {
    if (puzzle->scoring == SCORING_COUNT) {
        text_add_int(text, puzzle->gear_count);
        text_add_char(text, '\n');
    }
    for (int i = 0; i < puzzle->gear_count; i++) {
        gear_write(puzzle->gears[i], text);
        text_add_char(text, '\n');
    }
    text_add_int(text, puzzle->command_count);
    text_add_char(text, '\n');
    gear_puzzle_write_commands(puzzle, text);
}
