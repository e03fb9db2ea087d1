"""Stops a program that does not end, and finds the loop that it is in."""

import ast
import sys
import time

WATCHED_SECONDS = 0.3
TOOL = 4  # any number that sys.monitoring leaves free
LINE = sys.monitoring.events.LINE

sys.monitoring.use_tool_id(TOOL, "stop")


class Stopped(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class LoopFinder:
    """Looks at the stack many times. The loop is in the deepest call that never returned."""

    def __init__(self, file):
        self.file = file
        self.since = None
        self.frames = []
        self.lines = []  # for each of those frames, the lines that it was seen at

    def interrupt(self, _signal, frame):
        stack = []
        while frame:
            if frame.f_code.co_filename == self.file:
                stack.append(frame)
            frame = frame.f_back
        if not stack:
            return
        stack.reverse()
        if self.since is None:
            self.since, self.frames, self.lines = time.monotonic(), stack, [set() for _ in stack]
        kept = sum(before is now for before, now in zip(self.frames, stack))
        del self.frames[kept:], self.lines[kept:]
        for seen, each in zip(self.lines, self.frames):
            seen.add(each.f_lineno)
        if time.monotonic() - self.since > WATCHED_SECONDS:
            sys.monitoring.register_callback(TOOL, LINE, self.refuse_line)
            sys.monitoring.set_events(TOOL, LINE)
            raise Stopped

    def refuse_line(self, code, _line):
        """A bare `except:` catches Stopped, so it is raised again at each further line."""
        if code.co_filename == self.file:
            raise Stopped

    def close(self):
        sys.monitoring.set_events(TOOL, 0)

    def loop_line(self, source):
        """The innermost loop around all that was seen. A `for` ends sooner or later, so a `while`
        around it is the likelier one. Without a loop, it is the line that was running."""
        seen = self.lines[-1] - {None}
        if not seen:
            return None
        loops = [
            (isinstance(node, ast.While), node.lineno)
            for node in ast.walk(ast.parse(source))
            if isinstance(node, (ast.While, ast.For))
            and node.lineno <= min(seen)
            and max(seen) <= node.end_lineno
        ]
        return max(loops)[1] if loops else min(seen)
