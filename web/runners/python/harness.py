"""Runs the student's program again and again in one interpreter, each time as if in a new one."""

import atexit
import builtins
import contextlib
import copy
import gc
import io
import json
import linecache
import os
import signal
import sys
import threading
import traceback
import types
import warnings

from .copying import deepcopy
from .loops import LoopFinder, Stopped

FILE = "source.py"
STDIN = "/tmp/stdin"
HOME = os.getcwd()
USUAL_RECURSION = 1000
# Deeper recursion can overflow the browser's own stack, which kills the interpreter.
MOST_RECURSION = 2000
SHOWN_FRAMES = 5
KINDS = {RecursionError: "recursion", MemoryError: "memory", ModuleNotFoundError: "module"}
FILE_TYPES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom, io.FileIO)

set_recursion_limit = sys.setrecursionlimit
program = types.SimpleNamespace(source="", code=None)


def build(source):
    """Returns a Refusal as JSON, or None if the source compiles."""
    program.source = source
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        with warnings.catch_warnings(action="ignore"):
            program.code = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        line = getattr(error, "lineno", None)
        errors = [{"line": line, "message": message}] if line else []
        text = "".join(traceback.format_exception_only(error))
        return json.dumps({"text": text, "errors": errors})
    return None


def run_thread_at_once(thread):
    """There are no threads here. Students start one only to get a deeper stack."""
    thread.run()


def exit_at_once(status):
    raise SystemExit(status)


def restore(names, before):
    names.update(before)
    for name in names.keys() - before.keys():
        # A package gains its submodules as they are first imported, and must keep them.
        if not isinstance(names[name], types.ModuleType):
            del names[name]


@contextlib.contextmanager
def fresh_modules(main):
    """Undoes what a program does to the modules that it imports, such as `sys.stdin = ...`."""
    saved = {module: dict(vars(module)) for module in (builtins, sys, os, threading)}
    usual_import = builtins.__import__

    def import_and_save(name, globals=None, locals=None, fromlist=(), level=0):
        module = usual_import(name, globals, locals, fromlist, level)
        if globals is vars(main) and type(module) is types.ModuleType:
            saved.setdefault(module, dict(vars(module)))
        return module

    builtins.__import__ = import_and_save
    own_main, sys.modules["__main__"] = sys.modules["__main__"], main
    sys.argv = [FILE]
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_RECURSION))
    os._exit = exit_at_once
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread_at_once
    threading.Thread.join = lambda thread, timeout=None: None
    set_recursion_limit(USUAL_RECURSION)
    try:
        yield
    finally:
        for module, before in saved.items():
            restore(vars(module), before)
        set_recursion_limit(USUAL_RECURSION)
        sys.modules["__main__"] = own_main
        os.chdir(HOME)


def connect(descriptor, path, flags):
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def open_streams(text):
    """The input is a file, as on a judge. Returns a descriptor that shares its position."""
    with open(STDIN, "w", encoding="utf-8") as file:
        file.write(text)
    connect(0, STDIN, os.O_RDONLY)
    connect(1, "/dev/stdout", os.O_WRONLY)
    connect(2, "/dev/stderr", os.O_WRONLY)
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        mode = "w" if descriptor else "r"
        stream = open(descriptor, mode, encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    return os.dup(0)


def close_files():
    """Python does this as it exits, and a file that is left open would keep its last writes."""
    files = [each for each in gc.get_objects() if type(each) in FILE_TYPES]
    # Two of them may share a buffer, so all are flushed before any is closed.
    for finish in [file.flush for file in files] + [file.close for file in files]:
        with contextlib.suppress(OSError, ValueError):
            finish()


def crash(error):
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ]
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    shown = traceback.StackSummary.extract(frames[-SHOWN_FRAMES:]).format()
    with contextlib.suppress(OSError, ValueError):
        print(*shown, message, sep="", file=sys.__stderr__)
    site = {"line": frames[-1][1] if frames else None, "message": message}
    return {"status": 1, "site": {**site, "kind": KINDS.get(type(error))}}


def ending_of(main, watcher):
    try:
        with watcher:
            exec(program.code, vars(main))
    except Stopped:
        return {"status": None}
    except SystemExit as error:
        if error.code not in (None, 0):
            return {**crash(error), "status": error.code if type(error.code) is int else 1}
    except BaseException as error:
        return crash(error)
    return {"status": 0}


def execute(text, watcher=contextlib.nullcontext()):
    """Runs the program on this input, inside `watcher`. Returns the fields of a Run."""
    main = types.ModuleType("__main__")
    main.__file__ = FILE
    # The garbage of earlier runs would pile up, and slow each later one.
    gc.collect()
    loop_finder = LoopFinder(FILE)
    signal.signal(signal.SIGINT, loop_finder.interrupt)
    with fresh_modules(main):
        position = open_streams(text)
        ending = ending_of(main, watcher)
        atexit._run_exitfuncs()
        close_files()
        vars(main).clear()
    loop_finder.close()
    ending["readInput"] = os.lseek(position, 0, os.SEEK_CUR) > 0
    os.close(position)
    if loop_finder.lines:
        ending["site"] = {"line": loop_finder.loop_line(program.source)}
    return ending


def run(text):
    return json.dumps(execute(text))


copy.deepcopy = deepcopy
# Pyodide's own, which must not run after each test.
atexit._clear()
# From here on, `gc.get_objects` lists little more than what a program has made.
gc.collect()
gc.freeze()
