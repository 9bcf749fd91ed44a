"""Lists a unittest file's tests, and has unittest run one of them. See suites/convention.ts.

Each request is served by a fork, which imports the suite and so the submission afresh. None of
their code runs before that. Arguments: `fork` or `once`, the entry, the suite or an empty string,
and the provided modules.
"""

import ast
import gc
import json
import os
import signal
import sys
import traceback
import types
import unittest
import warnings

import judge_checkpoint
from judge_failures import describe
from judge_imports import (
    Submission, Undefined, excuse_absent_names, left_to_library, names_asked, refuse_unwritten_names, stand_in_for,
)


def main():
    judge_checkpoint.offer()
    mode, entry, suite_path, *provided = sys.argv[1:]
    entry = os.path.abspath(entry)
    requests = open(os.environ["REQUESTS"], "rb", buffering=0)
    replies = open(os.environ["REPLIES"], "ab", buffering=0)

    def reply(value):
        replies.write(json.dumps(value).encode() + b"\n")

    replies.write(b"+")
    del sys.path[0]
    suite = Suite(os.path.abspath(suite_path), entry, provided) if suite_path else None
    reply({"notes": notes_on(entry), "reusable": True})
    # Many files end by running their own tests.
    unittest.main = lambda *arguments, **options: None
    gc.freeze()

    while request := requests.readline():
        child = os.fork() if mode == "fork" else 0
        if child:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            reply({"signalled" if status < 0 else "exited": abs(status)})
            continue
        requests.close()
        replies.write(b"+")
        own_pid = os.getpid()
        try:
            address = json.loads(request)
            outcome = suite.list() if address is None else suite.run(address)
            for stream in (sys.__stdout__, sys.__stderr__):
                if not stream.closed:
                    stream.flush()
            # The supervisor measures this process and then kills it. Those that it forked just end.
            if os.getpid() == own_pid:
                reply(outcome)
                while mode == "fork":
                    signal.pause()
                os._exit(0)
        finally:
            os._exit(1)


def notes_on(path):
    with open(path, encoding="utf-8") as file, warnings.catch_warnings(record=True) as caught:
        try:
            compile(file.read(), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None)
            return [{"code": "compile-error", "message": message, "file": path, "line": line}]
    return [{"message": str(each.message), "file": path, "line": each.lineno} for each in caught[:10]]


class Suite:
    def __init__(self, path, entry, provided):
        self.path = path
        self.name = os.path.splitext(os.path.basename(path))[0]
        self.fault = None
        try:
            self.source = read(path)
            self.tree = ast.parse(self.source, path)
            self.code = compile(self.tree, path, "exec", dont_inherit=True)
            trees = [self.tree, *(ast.parse(read(each), each) for each in provided)]
            self.submission = Submission(entry, trees, self.name)
            self.asked = names_asked(self.tree, self.submission.missing)
        except (SyntaxError, ValueError) as error:
            self.fault = error

    def tests(self):
        """By their addresses, in the order in which they are written."""
        module = types.ModuleType(self.name)
        module.__file__ = self.path
        sys.modules[self.name] = module
        sys.argv = [self.path]
        self.submission.install()
        if "doctest" in self.source:
            self.leave_out_doctests(module)
        try:
            exec(self.code, module.__dict__)
            is_changed = excuse_absent_names(self.tree, self.asked, module.__dict__)
        except ImportError:
            is_changed = excuse_absent_names(self.tree, self.asked, module.__dict__)
            if not is_changed:
                raise
        if is_changed:
            exec(compile(self.tree, self.path, "exec", dont_inherit=True), module.__dict__)
        loader = unittest.TestLoader()
        tests = loader.loadTestsFromModule(module)
        if loader.errors:
            raise ImportError(loader.errors[0].strip().splitlines()[-1])
        found = {}
        for test in flattened(tests):
            if not self.submission.owns(type(test).__module__):
                address = test.id().removeprefix(f"{self.name}.")
                while address in found:
                    address += "'"
                found[address] = test
        return dict(sorted(found.items(), key=lambda item: self.line_of(item[1]) or 0))

    def leave_out_doctests(self, own):
        """Those in the submission are the student's own tests."""
        import doctest

        suite_of = doctest.DocTestSuite

        def unless_submissions(module=own, *arguments, **options):
            if self.submission.is_module(module):
                return unittest.TestSuite()
            return suite_of(module, *arguments, **options)

        doctest.DocTestSuite = unless_submissions

    def line_of(self, test):
        method = method_of(test)
        while hasattr(method, "__wrapped__"):
            method = method.__wrapped__
        code = getattr(method, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.path else None

    def list(self):
        try:
            if self.fault:
                raise self.fault
            stand_in = stand_in_for(self.submission.unprovided(), self.tree)
            tests = self.tests()
        except unittest.SkipTest:
            tests = {}
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self.path]
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = lines[-1] if lines else getattr(error, "lineno", None)
            return {"outcome": "misdefined", "message": message, "line": line}
        has_classes = len({type(test) for test in tests.values()}) > 1
        listed = [
            {
                "name": address if has_classes else address.rpartition(".")[2],
                "address": address,
                "line": self.line_of(test),
            }
            for address, test in tests.items()
            if not self.skips(test, stand_in)
        ]
        return {"outcome": "succeeded", "tests": listed}

    def skips(self, test, stand_in):
        """Whether the suite skips a test by a decorator, or before it has called the submission."""
        if any(getattr(each, "__unittest_skip__", False) for each in (test, method_of(test))):
            return True
        if "skipTest" not in self.source and "SkipTest" not in self.source:
            return False
        stand_in.refuses_calls, stand_in.was_called = True, False
        return result_of(test).skipped_whole and not stand_in.was_called

    def run(self, address):
        try:
            test = self.tests().get(address)
            if test and (name := left_to_library(self.tree, self.line_of(test), self.submission.missing)):
                raise Undefined(name)
        except BaseException as error:
            return describe(error, self)
        refuse_unwritten_names(self.path, self.submission)
        result = result_of(test) if test else None
        if result and result.first_error is not None:
            return describe(result.first_error, self)
        if not result or result.skipped_whole:
            return {"outcome": "failed", "because": "skipped"}
        if result.unexpectedSuccesses:
            return {"outcome": "failed", "assertion": "@unittest.expectedFailure"}
        return {"outcome": "succeeded"}


class Result(unittest.TestResult):
    """Keeps the first exception itself, where unittest would keep only its text."""

    first_error = None
    skipped_whole = False

    def addError(self, test, error):
        if self.first_error is None:
            self.first_error = error[1]

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):
        self.skipped_whole = self.skipped_whole or not hasattr(test, "test_case")


def result_of(test):
    result = Result()
    # It is the suite object that runs the fixtures of a class and a module.
    unittest.TestSuite([test]).run(result)
    return result


def flattened(tests):
    for each in tests:
        yield from flattened(each) if isinstance(each, unittest.BaseTestSuite) else [each]


def method_of(test):
    return getattr(test, test._testMethodName, None)


def read(path):
    with open(path, encoding="utf-8") as file:
        return file.read()


main()
