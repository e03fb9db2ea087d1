"""A fast path for `copy.deepcopy`, in which many searches spend half their time."""

import copy

usual_deepcopy = copy.deepcopy


def is_plain_board(value):
    # Plain loops, since calls into C, as by `map`, are slow in wasm.
    if type(value) is not list:
        return False
    for row in value:
        if type(row) is not list:
            return False
        for cell in row:
            if type(cell) is not int:
                return False
    # Rows that are one list, as in `[[0] * n] * n`, must still be one list in the copy.
    return len({id(row) for row in value}) == len(value)


def deepcopy(x, memo=None):
    if memo is None and is_plain_board(x):
        return [row[:] for row in x]
    return usual_deepcopy(x, memo)
