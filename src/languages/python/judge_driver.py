"""Compiles a submission once, then forks for each test and runs it there as `python3 FILE` would.

None of the submission's code runs before the fork. Arguments: FILE, and a mode:

    fork     serve requests
    once     serve one request, where there is no supervisor or no fork
    script   run at once, on the standard streams and with the arguments that follow
"""

import _io
import _signal
import atexit
import gc
import os
import sys
import types
import warnings

import judge_checkpoint

# Imported ahead of the fork when the submission names them: they are slow to load and hold no state.
PRELOADABLE = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "json", "math", "operator", "re", "string", "typing",
}
SOURCES = os.path.abspath("../box/src")


def main(check=None, answer=None):
    """With `answer`, a test is the reply that it gives. `check` finds further errors in the file."""
    path = os.path.abspath(sys.argv[1])
    mode = sys.argv[2]
    sys.argv = [path, *sys.argv[3:]]
    if mode == "script":
        run_script(path)
    forks = mode == "fork"
    requests = open(os.environ["REQUESTS"], "rb", buffering=0)
    replies = open(os.environ["REPLIES"], "ab", buffering=0)
    stdin_path = os.path.abspath("../box/stdin")

    replies.write(b"+")
    code, notes = compile_file(path)
    if code:
        preload(code, os.path.dirname(path))
        notes += check(code, path) if check else []
    replies.write(encode_notes(notes))
    set_search_path(path)
    # Worked out once, because a child has to copy every page of memory that it touches.
    package = package_of(path)
    gc.freeze()

    while code and requests.read(1):
        child = os.fork() if forks else 0
        if child:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            replies.write(b'{"%s":%d}\n' % (b"signalled" if status < 0 else b"exited", abs(status)))
        elif answer:
            replies.write(b"+")
            own_pid = os.getpid()
            end_test(replies, answer(code, path, requests), 0, forks, own_pid)
        else:
            requests.close()
            serve(code, path, package, stdin_path, replies, forks)


def run_script(path):
    code, notes = compile_file(path)
    if not code:
        sys.exit(notes[0]["message"])
    preload(code, os.path.dirname(path))
    set_search_path(path)
    gc.freeze()
    os._exit(run(code, path, package_of(path)))


def set_search_path(path):
    """The folders above the file's come last, for a program that its author runs with `python -m`."""
    sys.path[0] = folder = os.path.dirname(path)
    while folder.startswith(SOURCES) and os.listdir(SOURCES) != [os.path.basename(path)]:
        folder = os.path.dirname(folder)
        sys.path.append(folder)


def package_of(path):
    """What relative imports start from. The top folder is a package of the folder above it."""
    folder = os.path.dirname(path)
    if os.path.dirname(SOURCES) not in sys.path:
        return None
    top = os.path.dirname(SOURCES) if folder == SOURCES else SOURCES
    return os.path.relpath(folder, top).replace(os.sep, ".")


def serve(code, path, package, stdin_path, replies, forks):
    replies.write(b"+")
    # Without a fork, the process was started for this test and has its input already.
    if forks:
        descriptor = os.open(stdin_path, os.O_RDONLY)
        os.dup2(descriptor, 0)
        os.close(descriptor)
    own_pid = os.getpid()
    status = run(code, path, package)
    end_test(replies, b'{"exited":%d}' % status if forks else None, status, forks, own_pid)


def end_test(replies, reply, status, forks, own_pid):
    try:
        # The supervisor measures this process and then kills it. Those that it forked just end.
        if reply and os.getpid() == own_pid:
            unsent = memoryview(reply + b"\n")
            while unsent:
                unsent = unsent[replies.write(unsent) :]
            while forks:
                _signal.pause()
    finally:
        os._exit(status)


def compile_file(path):
    with open(path, encoding="utf-8") as file:
        source = file.read()
    with warnings.catch_warnings(record=True) as caught:
        try:
            code = compile(source, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            return None, [note("compile-error", message, path, getattr(error, "lineno", None))]
    return code, [note("warning", str(each.message), path, each.lineno) for each in caught[:10]]


def note(code, message, file, line):
    return {"code": code, "message": message, "file": file, **({"line": line} if line else {})}


def encode_notes(notes):
    if not notes:
        return b'{"notes":[],"reusable":true}\n'
    import json

    return json.dumps({"notes": notes, "reusable": True}).encode() + b"\n"


def preload(code, folder):
    # With a second file, one of the submission's own modules might stand in for a standard one.
    if len(os.listdir(folder)) == 1:
        for name in PRELOADABLE.intersection(code.co_names):
            __import__(name)


def run(code, path, package):
    """Returns the exit status."""
    module = types.ModuleType("__main__")
    module.__file__ = path
    module.__package__ = package
    # It goes last, so that all that comes after it is what the program has imported.
    del sys.modules["__main__"]
    known = len(sys.modules)
    sys.modules["__main__"] = module
    # The driver's own frames do not count against the program's recursion.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    status = execute(code, module)
    del module
    return finish(known) or status


def execute(code, module):
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def finish(known):
    """What the interpreter does on its way out, less the slow tearing down of its own modules."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    status = flush(sys.stdout, sys.stderr)
    # The collector may close a file ahead of its buffer, so those left open are flushed first.
    for each in gc.get_objects():
        if isinstance(each, _io._IOBase):
            flush(each)
    each = None
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    while len(sys.modules) > known:
        sys.modules.popitem()
    sys.modules.pop("__main__", None)  # It is still there if the program has removed another.
    gc.collect()
    flush(sys.stdout, sys.stderr)
    return status


def flush(*streams):
    try:
        for stream in streams:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return 120
    return 0


if __name__ == "__main__":
    judge_checkpoint.offer()
    main()
