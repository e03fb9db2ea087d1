"""A fast path for `copy.deepcopy`, in which many searches spend half their time."""

import copy
from itertools import chain

usual_deepcopy = copy.deepcopy


def is_plain_board(value):
    """Rows that are one list, as in `[[0] * n] * n`, must still be one list in the copy."""
    return (
        type(value) is list
        and set(map(type, value)) == {list}
        and set(map(type, chain.from_iterable(value))) == {int}
        and len(set(map(id, value))) == len(value)
    )


def deepcopy(x, memo=None):
    if memo is None and is_plain_board(x):
        return list(map(list.copy, x))
    return usual_deepcopy(x, memo)
