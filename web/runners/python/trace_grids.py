"""Finds whatever looks like a board among a program's variables. A board is a flat tuple."""

from collections import Counter, deque
from itertools import chain
from math import isqrt
from operator import itemgetter
from types import BuiltinFunctionType, FunctionType, ModuleType

from .trace_spans import own_fields

SEQUENCES = {list, tuple, deque}
BARREN = {int, str, bool, float, type(None), FunctionType, BuiltinFunctionType, ModuleType}
WIDEST_PADDING = 64
LARGEST_NUMBER = 10**12
# A place that has changed no board in this many spans is not where the moves are made.
PATIENCE = 24


def number(cell):
    if type(cell) is str and cell.isascii() and cell.isdigit():
        cell = int(cell)
    if type(cell) in (int, float) and abs(cell) < LARGEST_NUMBER and cell == int(cell):
        return int(cell)
    return 0 if cell is None else None


class GridEye:
    def __init__(self, start, names, most_looks):
        """Looks only at the variables in `names`, or at all if there are none."""
        self.size = size = isqrt(len(start))
        self.start = tuple(start)
        self.names = names
        self.most_looks = most_looks
        self.margin = None
        self.flattens = False
        self.boards = {}
        self.quiet = Counter()
        self.lively = set()
        self.first_seen = {}
        self.turns = []
        cells = [range(row * size, (row + 1) * size) for row in range(size)]
        for _ in range(4):
            self.turns += [list(chain.from_iterable(each)) for each in (cells, cells[::-1])]
            cells = list(zip(*cells[::-1]))

    def images(self, board):
        """The board turned and mirrored in all eight ways, first as it is."""
        return [itemgetter(*turn)(board) for turn in self.turns] if self.size > 1 else [board]

    def turned_back(self, board, way):
        return tuple(cell for _, cell in sorted(zip(self.turns[way], board)))

    def cropped(self, value, margin):
        span = range(margin, margin + self.size)
        if isinstance(value, dict) and type(next(iter(value))) is tuple:
            return tuple(value.get((row, column), 0) for row in span for column in span)
        return tuple(value[row][column] for row in span for column in span)

    def cells(self, value):
        size = self.size
        if type(value) in SEQUENCES:
            if len(value) == size * size and type(value[0]) not in SEQUENCES:
                # Any list may happen to be this long, so the program must have laid the start flat.
                self.flattens |= tuple(map(number, value)) == self.start
                return tuple(value) if self.flattens else None
            if not size <= len(value) <= size + WIDEST_PADDING or type(value[-1]) not in SEQUENCES:
                return None
            if len(value) == size == len(value[0]):
                is_square = len(set(map(len, value))) == 1
                return tuple(chain.from_iterable(value)) if is_square else None
        elif not value or type(next(iter(value))) is not tuple:
            return None
        # Padding lies after the board, and before it too if the program counts from 1.
        for margin in (0, 1) if self.margin is None else ():
            if self.cropped(value, margin) == self.start:
                self.margin = margin
                break
        return None if self.margin is None else self.cropped(value, self.margin)

    def board(self, value):
        try:
            cells = self.cells(value)
            if cells and cells not in self.boards:
                numbers = tuple(map(number, cells))
                self.boards[cells] = None if None in numbers else numbers
            return self.boards.get(cells)
        except (TypeError, LookupError):
            return None

    def look(self, _place, variables):
        found = {}
        for name in self.names or variables:
            value = variables.get(name)
            if type(value) in BARREN or name.startswith("__"):
                continue
            is_container = type(value) in SEQUENCES or isinstance(value, dict)
            if is_container and (board := self.board(value)):
                found[name] = board
                continue
            if type(value) is tuple and len(value) <= 4:
                parts = {f"{name}[{i}]": part for i, part in enumerate(value)}
            else:
                parts = {f"{name}.{field}": part for field, part in own_fields(value).items()}
            for path, part in parts.items():
                if (type(part) in SEQUENCES or isinstance(part, dict)) and (board := self.board(part)):
                    found[path] = board
        return found

    def differ_widely(self, before, after):
        """In more than one row or column, unlike the work of an inner loop."""
        cells = [cell for cell, (a, b) in enumerate(zip(before, after)) if a != b]
        return len({c // self.size for c in cells}) > 1 and len({c % self.size for c in cells}) > 1

    def consider(self, span):
        place = span.place
        if self.names or place in self.lively:
            return
        # A recursion that changes no board only lists the sequences of moves.
        if place.recurses and self.first_seen.setdefault(place, span.before) != span.before:
            self.lively.add(place)
            return
        for name, after in span.after.items():
            if after == span.before.get(name):
                continue
            sources = [span.before[name]] if name in span.before else span.before.values()
            if any(after) and any(self.differ_widely(before, after) for before in sources):
                self.lively.add(place)
                return
        self.quiet[place] += 1
        place.muted = self.quiet[place] > PATIENCE
