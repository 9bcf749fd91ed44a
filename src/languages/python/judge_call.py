"""Serves calls and queries, on the fork server of judge_driver.py.

Each test imports the submission anew in its own process, so `if __name__ == "__main__"` is false.
The file `../box/call.json` names the function to call, and has the code of the problem's own.
"""

import json
import os
import sys
import traceback
import types

import judge_checkpoint
import judge_driver
from judge_own import is_borrowed
from judge_value import MAX_PARTS, brief, plain, term

judge_checkpoint.offer()
with open("../box/call.json", encoding="utf-8") as file:
    SETTINGS = json.load(file)
if "function" not in SETTINGS:
    import judge_query


def check(code, path):
    """The error for a file that cannot have the function. Only `import *` could hide its name."""
    if SETTINGS.get("checksFiles"):
        return judge_query.errors_in_files()
    name = SETTINGS.get("function")
    with open(path, encoding="utf-8") as source:
        if name is None or name in code.co_names or "import *" in source.read():
            return []
    return [judge_driver.note("compile-error", no_function(name), path, None)]


def no_function(name):
    return {"code": "python.no-function", "values": {"name": name}}


def answer(code, path, requests):
    line = open(requests.fileno(), "rb", closefd=False).readline()
    requests.close()
    # The driver's own frames do not count against the program's recursion.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    if "function" in SETTINGS:
        reply = call(code, path, line)
    else:
        reply = judge_query.answer(json.loads(line), lambda: load(code, path), raised)
    judge_driver.flush(sys.stdout, sys.stderr, sys.__stdout__)
    return ENCODE(reply).encode()


def call(code, path, line):
    try:
        given = {name: eval(text, {}) for name, text in SETTINGS["funs"].items()}
    except Exception as error:
        return {"outcome": "misdefined", "message": describe(error)}
    makers = {"hex": lambda digits: int(digits, 16), "given": given.get}
    makers.update(float=float, tuple=tuple, dict=dict)
    request = json.loads(line, object_hook=lambda o: makers[o["$"][0]](o["$"][1]) if "$" in o else o)

    module, load_error = load(code, path)
    name, arguments, wanted = SETTINGS["function"], request["arguments"], request["wanted"]
    if not hasattr(module, name) or is_borrowed(module, name):
        absent = {"outcome": "raised", "message": no_function(name), "trace": []}
        return raised(load_error) if load_error else absent
    try:
        value = getattr(module, name)(*arguments)
        if wanted == "truth":
            return truth(value)
        if "changed" in request:
            value = arguments[request["changed"]]
        if wanted != "value":
            value = solutions(value, wanted == "distinct")
        return {"outcome": "answered", "value": term(plain(value))}
    except BaseException as error:
        return raised(error)


def truth(value):
    if value is True or value is False:
        return {"outcome": "succeeded" if value else "failed"}
    return {"outcome": "returned", "message": brief(value)}


def solutions(value, distinct):
    """A generator may give the solutions too. An endless one is stopped where no answer could go on."""
    if not isinstance(value, list) and not hasattr(value, "__next__"):
        return value
    found = {}
    for at, solution in enumerate(value):
        # A generator may go on to change the very list that it has yielded.
        copy = plain(solution)
        found[repr(copy) if distinct else at] = copy
        if len(found) > MAX_PARTS:
            break
    return list(found.values())


def load(code, path):
    """Gives the module, and the error that ended its top level, if one did.

    Students try their work out at the top level. What that prints is dropped, and what has been
    defined before it raises, as it does on reading an input, can still be called.
    """
    name = os.path.splitext(os.path.basename(path))[0]
    module = types.ModuleType(name)
    module.__file__ = path
    module.__package__ = judge_driver.package_of(path)
    sys.modules.setdefault(name, module)
    output, null = os.dup(1), os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 1)
    try:
        exec(code, module.__dict__)
        return module, None
    except BaseException as error:
        if not isinstance(error, SystemExit):
            print(*frames(error), describe(error), sep="\n", file=sys.stderr)
        return module, error
    finally:
        judge_driver.flush(sys.stdout, sys.__stdout__)
        os.dup2(output, 1)


def raised(error):
    if isinstance(error, MemoryError):
        return {"outcome": "exhausted"}
    return {"outcome": "raised", "message": describe(error), "trace": frames(error)}


def describe(error):
    return "".join(traceback.format_exception_only(type(error), error)).strip()[:1000]


def frames(error):
    """Those of the submission, the innermost first, and each of a recursion just once."""
    places = [
        f"{frame.f_code.co_filename}:{line}: in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith(judge_driver.SOURCES)
    ]
    return list(dict.fromkeys(reversed(places)))


ENCODE = json.JSONEncoder(separators=(",", ":")).encode
judge_driver.main(check, answer)
