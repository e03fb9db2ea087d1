"""Records spans: one call, or one round of a loop, with what the variables held at both ends."""

import builtins
import contextlib
import sys

from .loops import Stopped

MOST_TICKS = 150_000
RETURNED = ""  # the name of the value that a call returns
UNWATCHED = contextlib.nullcontext()
SIMPLE = (int, str, bool)


def own_fields(value):
    """The attributes of an object or class that the program defines."""
    is_own = (value if type(value) is type else type(value)).__module__ == "__main__"
    if not is_own:
        return {}
    slots = getattr(type(value), "__slots__", None)
    if slots:
        return {name: getattr(value, name, None) for name in slots}
    return getattr(value, "__dict__", {})


def is_simple(value):
    if type(value) in (tuple, list):
        return len(value) <= 3 and all(type(each) in SIMPLE for each in value)
    return type(value) in SIMPLE or callable(value)


class Span:
    """A span in a recursive function ends where it recurses: what follows belongs to the callee."""

    after = None  # stays None if an exception ends it
    returned = None
    recursed = False
    lead_in = lines = ()
    left = {}  # in a survey, what the caller's variables held when a recursive call returned

    def __init__(self, recorder, place, frame):
        self.recorder = recorder
        self.place = place
        self.frame = frame
        self.outer = recorder.open[-1] if recorder.open else None

    def __enter__(self):
        recorder, place, frame = self.recorder, self.place, self.frame
        if place.recurses:
            outer = self.outer
            while outer and outer.after is None and outer.place.circle == place.circle:
                outer.recursed = True
                outer.end()
                outer = outer.outer
            self.lead_in = recorder.lines_since(recorder.last_recursion)
            recorder.last_recursion = recorder.ran[0] + 1
        recorder.open.append(self)
        self.before = recorder.look(place, frame, None)
        self.since = recorder.tick()
        if not self.before:
            return
        recorder.spans.append(self)
        values = frame.f_locals
        self.labels = {name: repr(values[name]) for name in place.names if is_simple(values.get(name))}
        if place.is_call:
            self.caller = frame.f_back.f_code.co_name
            self.labels["(function)"] = place.id
            self.labels["(site)"] = (place.id, frame.f_back.f_lasti)

    def end(self):
        recorder = self.recorder
        self.after = recorder.look(self.place, self.frame, self.returned) if self.before else {}
        self.ticks = recorder.ticks - self.since
        if self.after:
            self.lines = recorder.lines_since(self.since)
            recorder.eye.consider(self)

    def __exit__(self, error, *_):
        recorder = self.recorder
        recorder.open.pop()
        if self.after is None and error is None:
            self.end()
        if self.place.recurses:
            recorder.last_recursion = recorder.tick()
            if recorder.surveys and error is None:
                self.left = recorder.look(self.place, self.frame.f_back, None)
        self.frame = self.returned = None


class Recorder:
    """The `watcher` of a rewritten program. The `eye` knows what to look for among variables."""

    def __init__(self, eye, places, line_count):
        """A survey has no `line_count`, since it marks no lines."""
        self.eye = eye
        self.surveys = not line_count
        self.places = places
        self.ran = [0] + [-1] * line_count
        self.spans = []
        self.open = []
        self.ticks = self.looks = self.last_recursion = 0

    def __enter__(self):
        # The harness puts `print` back. The answer is known already, and debug prints take time.
        vars(builtins).update(
            __span__=self.span, __returns__=self.returns, __ran__=self.ran, print=lambda *_, **__: None
        )

    def __exit__(self, *_):
        for name in ("__span__", "__returns__", "__ran__"):
            vars(builtins).pop(name)

    def span(self, index):
        self.ticks += 1
        if self.ticks > MOST_TICKS or self.looks > self.eye.most_looks:
            raise Stopped
        place = self.places[index]
        if place.muted and not place.recurses:
            return UNWATCHED
        return Span(self, place, sys._getframe(1))

    def returns(self, value):
        frame = sys._getframe(1)
        for span in reversed(self.open):
            if span.frame is not frame:
                break
            span.returned = value
        return value

    def tick(self):
        self.ticks += 1
        self.ran[0] = self.ticks
        return self.ticks

    def lines_since(self, tick):
        """Kept as the stamps themselves, since few spans are ever asked for their lines."""
        return tick, self.ran[:]

    def look(self, place, frame, returned):
        if place.muted:
            return {}
        self.looks += 1
        if not place.function:
            return self.eye.look(place, frame.f_globals)
        # A local variable hides a global one even before it is set, and is the better name to give.
        own = dict.fromkeys(frame.f_code.co_varnames + frame.f_code.co_cellvars)
        own.update(frame.f_locals)
        return self.eye.look(place, {**own, **frame.f_globals, **own, RETURNED: returned})


def line_numbers(lines):
    since, stamps = lines
    return [line for line, stamp in enumerate(stamps) if line and stamp >= since]
