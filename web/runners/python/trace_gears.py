"""Finds the row of gears among a program's variables, and the loop that has a round per command."""

from collections import defaultdict, deque
from itertools import islice, product

from .trace_spans import line_numbers, own_fields

TEETH = 8
MOST_TEETH = 12
MOST_PARTS = 40
MOST_ROWS = 8
DEEPEST_PATH = 4
POLES = {0: "0", 1: "1", "0": "0", "1": "1"}
SEQUENCES = (list, tuple, deque, str)


def teeth_of(value):
    """A digit for each tooth, and x for anything else. The end of the input's line may follow."""
    if type(value) is int:
        return format(value % 2**TEETH, f"0{TEETH}b")
    if type(value) not in SEQUENCES:
        return "x"
    teeth = list(islice(value, MOST_TEETH))
    if teeth[TEETH:] == ["\n"]:
        teeth.pop()
    return "".join(POLES.get(tooth, "x") if type(tooth) in (int, bool, str) else "x" for tooth in teeth) or "x"


def parts_of(value):
    if type(value) in (list, tuple, deque):
        return dict(enumerate(islice(value, MOST_PARTS)))
    return value if isinstance(value, dict) else own_fields(value)


def find_gears(parts, gears, path=()):
    """Yields the path to each value that is one of these gears, and which it is."""
    for key, value in list(parts.items()):
        if type(key) not in (int, str) or str(key).startswith("__"):
            continue
        if (teeth := teeth_of(value)) in gears:
            yield (*path, key), gears.index(teeth)
        elif len(path) < DEEPEST_PATH and len(inner := parts_of(value)) <= MOST_PARTS:
            yield from find_gears(inner, gears, (*path, key))


def find_rows(variables, gears):
    """Each row is a path for every gear: all in one variable, or each in its own."""
    held = defaultdict(lambda: defaultdict(list))
    for path, gear in find_gears(variables, gears):
        held[path[0]][gear].append(path)
    choices = [paths for paths in held.values() if len(paths) == len(gears)]
    apart = defaultdict(list)
    for paths in held.values():
        for gear in paths if len(paths) == 1 else ():
            apart[gear] += paths[gear]
    return [
        row
        for paths in [*choices, apart]
        for row in islice(product(*(paths[gear] for gear in range(len(gears)))), MOST_ROWS)
    ][:MOST_ROWS]


def read(variables, path):
    value = variables
    for key in path:
        value = parts_of(value).get(key)
    return teeth_of(value)


class GearEye:
    most_looks = 4000

    def __init__(self, gears, row):
        """Without a `row` to read, it looks for the gears, which must then all differ."""
        self.gears = gears
        self.row = row and tuple(map(tuple, row))
        self.rows = {}

    def look(self, place, variables):
        if place not in self.rows:
            self.rows[place] = [self.row] if self.row else find_rows(variables, self.gears)
            place.muted = not self.rows[place]
        return {row: [read(variables, path) for path in row] for row in self.rows[place]}

    def consider(self, span):
        """The loop over the commands is inside no other that has the gears."""
        span.place.muted = is_inner(span)


def is_inner(span):
    outer = span.outer
    while outer and not outer.before:
        outer = outer.outer
    return bool(outer)


def rounds_of(spans, place_id, commands, finished):
    """None unless there is a round for each command. A `while` may take one more, to break."""
    own = [span for span in spans if span.place.id == place_id and span.after]
    if len(own) == commands + 1 and own[-1].before == own[-1].after:
        own.pop()
    fits = len(own) == commands or (not finished and len(own) < commands)
    return own if fits and not any(map(is_inner, own)) else None


def checkpoints(spans, commands, finished):
    """The rows in which the most gears ever change. Others hold copies of the start."""
    found = defaultdict(list)
    for place_id in dict.fromkeys(span.place.id for span in spans):
        rounds = rounds_of(spans, place_id, commands, finished)
        for row in rounds[0].before if rounds else ():
            histories = zip(rounds[0].before[row], *(span.after[row] for span in rounds))
            changing = sum(len(set(history)) > 1 for history in histories)
            found[changing].append({"places": [place_id], "row": row})
    found.pop(0, None)
    return found[max(found)] if found else []


def written(eye, rounds, commands):
    """A line of teeth for each command, and the lines of the program that carried it out."""
    row = eye.row
    if rounds is None or (rounds and rounds[0].before[row] != eye.gears):
        return None
    return {
        "text": ",".join("Z".join(span.after[row]) for span in rounds),
        "origins": [],
        "lines": [line_numbers(span.lines) for span in rounds],
        "whole": len(rounds) == commands,
    }
