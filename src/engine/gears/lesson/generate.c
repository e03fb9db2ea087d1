#include "gears/lesson/generate.h"

void gear_puzzle_generate(GearPuzzle *puzzle, Scoring scoring, int gear_count, int command_count,
                          Random *random) {
    puzzle->scoring = scoring;
    puzzle->gear_count = gear_count;
    puzzle->command_count = command_count;
    for (int i = 0; i < gear_count; i++) {
        puzzle->gears[i] = (Gear)random_between(random, 0, UINT8_MAX);
    }
    for (int i = 0; i < command_count; i++) {
        puzzle->commands[i].gear = (int16_t)random_between(random, 0, gear_count - 1);
        puzzle->commands[i].turn = random_between(random, 0, 1) ? CLOCKWISE : ANTICLOCKWISE;
    }
}
