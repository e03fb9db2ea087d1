#include "gears/lesson/swea.h"

void swea_write_case(const GearPuzzle *puzzle, Text *text) {
    text_add_int(text, puzzle->command_count);
    for (int i = 0; i < puzzle->gear_count * GEAR_TEETH; i++) {
        text_add_char(text, i % GEAR_TEETH == 0 ? '\n' : ' ');
        text_add_int(text, gear_pole(puzzle->gears[i / GEAR_TEETH], i % GEAR_TEETH));
    }
    text_add_char(text, '\n');
    gear_puzzle_write_commands(puzzle, text);
}
