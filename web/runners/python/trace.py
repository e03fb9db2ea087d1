"""Runs the program once and records its boards or gears. It judges nothing.

    trace_places    the program is rewritten to report its calls, loops and lines
    trace_spans     each call or round of a loop is recorded as a span
    trace_grids     what looks like a board
    trace_boards    the search trees that those boards form
    trace_gears     the same two jobs, for gears

src/check/trace-records.js describes the `Watch` that comes in and the `Record`s that go out.
"""

import json
import re
import warnings

from . import harness, trace_boards, trace_gears
from .trace_grids import GridEye
from .trace_places import rewrite
from .trace_spans import Recorder

MOST_RECORDS = 12
MOST_SOURCE_LINES = 1500


def record(text, eye, wanted, marks_lines):
    """Returns the spans, all the places, and whether the program came to its end."""
    program = harness.program
    with warnings.catch_warnings(action="ignore"):
        code, places = rewrite(program.source, harness.FILE, wanted, marks_lines)
    for place in places:
        place.muted = not wanted(place)
    recorder = Recorder(eye, places, len(program.source.splitlines()) + 1 if marks_lines else 0)
    plain, program.code = program.code, code
    try:
        ending = harness.execute(text, recorder)
    finally:
        program.code = plain
    return recorder.spans, places, ending["status"] == 0


def described(places, checkpoint, variable):
    place = places[checkpoint["places"][0]]
    return {"checkpoint": checkpoint, "variable": variable, "function": place.function, "line": place.line}


def trace_search(text, watch):
    chosen = watch.get("checkpoint")
    paths = [chosen["source"], chosen.get("result", chosen["source"])] if chosen else []
    names = {re.match(r"\w*", path)[0] for path in paths}
    eye = GridEye(watch["board"], names, watch["looks"])
    wanted = (lambda place: place.id in chosen["places"]) if chosen else (lambda _: True)
    spans, places, finished = record(text, eye, wanted, marks_lines=bool(chosen))
    texts = set()
    for checkpoint in [chosen] if chosen else trace_boards.checkpoints(eye, spans):
        tree = trace_boards.tree_of(eye, spans, checkpoint, finished)
        if not (tree if chosen else trace_boards.is_search(tree, checkpoint)):
            continue
        tree.whole &= finished
        written = trace_boards.written(eye, tree)
        if written["text"] not in texts:
            texts.add(written["text"])
            variable = checkpoint.get("result", checkpoint["source"])
            yield {**described(places, checkpoint, variable), **written}


def trace_commands(text, watch):
    chosen, commands = watch.get("checkpoint"), watch["commands"]
    eye = trace_gears.GearEye(watch["gears"], chosen and chosen["row"])
    wanted = (lambda place: place.id in chosen["places"]) if chosen else (lambda place: not place.is_call)
    spans, places, finished = record(text, eye, wanted, marks_lines=bool(chosen))
    for checkpoint in [chosen] if chosen else trace_gears.checkpoints(spans, commands, finished):
        eye.row = tuple(map(tuple, checkpoint["row"]))
        rounds = trace_gears.rounds_of(spans, checkpoint["places"][0], commands, finished)
        if written := trace_gears.written(eye, rounds, commands):
            variable = ", ".join(dict.fromkeys(path[0] for path in eye.row))
            yield {**described(places, checkpoint, variable), **written}


def run(text, watch):
    """Takes a Watch as JSON. The records stay text, so that the page can refuse them unread."""
    watch = json.loads(watch)
    records = []
    try:
        if harness.program.source.count("\n") < MOST_SOURCE_LINES:
            records = list((trace_search if "board" in watch else trace_commands)(text, watch))
    except (SyntaxError, RecursionError, MemoryError):
        pass  # The rewritten program nests more deeply than Python allows.
    return json.dumps({"records": json.dumps(records[:MOST_RECORDS], separators=",:")})
