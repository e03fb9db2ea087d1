/* Gives stated answers to their cases. */
#ifndef READ_ANSWERS_H
#define READ_ANSWERS_H

#include "read/parser.h"

/* Takes whatever answers follow the case that was just read. */
bool parse_answers(Parser *parser, CaseOpener *number_opens_case);

#endif
