/* Where every printed move is legal, looks for the reason why the answer is wrong. */
#ifndef TILES_PRINTED_ANSWER_H
#define TILES_PRINTED_ANSWER_H

#include "tiles/printed/finding.h"
#include "tiles/printed/tree.h"

/* `finding` comes with the move limit and the program's answer, and is changed only if a reason is
 * seen. `tree` is NULL unless it is known to grow from the start. */
void answer_explain(const Prints *prints, const Tree *tree, Finding *finding);

#endif
