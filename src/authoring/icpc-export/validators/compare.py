#!/usr/bin/env python3
"""An output validator that compares as Quadro does: compare.py INPUT ANSWER FEEDBACK_DIR < OUTPUT"""
import json
import math
import os
import re
import sys

SETTINGS = json.loads("@SETTINGS@")

INTEGER = re.compile(r"[-+]?[0-9]+")
DECIMAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
# What may surround an answer that is one word.
BLANKS = " \t\n\v\f\r\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"
BLANKS += "".join(map(chr, range(0x2000, 0x200B)))


def lines(text):
    joined = "\n".join(line.rstrip(" \t") for line in re.split(r"\r\n?|\n", text))
    return joined.strip("\n").split("\n")


def tokens(text):
    return re.findall(r"[^ \t\n\r\f\v]+", text)


def canonical(integer):
    digits = integer.lstrip("+-").lstrip("0")
    return "-" + digits if digits and integer.startswith("-") else digits


def is_close(wanted, got):
    if not (DECIMAL.fullmatch(wanted) and DECIMAL.fullmatch(got)):
        return False
    if INTEGER.fullmatch(wanted) and INTEGER.fullmatch(got):
        return canonical(wanted) == canonical(got)
    a, b, tolerance = float(wanted), float(got), SETTINGS["compare"]["tolerance"]
    slack = sys.float_info.epsilon * (2 * abs(a) + tolerance)
    is_finite = math.isfinite(a) and math.isfinite(b)
    return is_finite and abs(a - b) <= tolerance * max(1, abs(a)) + slack


def objection(expected, actual):
    """Why the output is wrong, or None."""
    answer, word = expected.strip(BLANKS), actual.strip(BLANKS)
    if SETTINGS["answer"] == "boolean" or SETTINGS["tokens"]["none"] in (answer, word):
        return None if word == answer else f"expected {answer[:60]!r}, got {word[:60]!r}"
    mode = SETTINGS["compare"]["mode"]
    split = {"lines": lines, "exact": lambda text: text.split("\n")}.get(mode, tokens)
    unit = "token" if split is tokens else "line"
    wanted, got = split(expected), split(actual)
    for number, (a, b) in enumerate(zip(wanted, got), 1):
        if a != b and not (mode == "floats" and is_close(a, b)):
            return f"{unit} {number}: expected {a[:60]!r}, got {b[:60]!r}"
    return None if len(wanted) == len(got) else f"{unit}s: expected {len(wanted)}, got {len(got)}"


def main():
    with open(sys.argv[2], "rb") as file:
        expected = file.read().decode("utf-8", "replace")
    reason = objection(expected, sys.stdin.buffer.read().decode("utf-8", "replace"))
    if reason is None:
        sys.exit(42)
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w", encoding="utf-8") as file:
        print(reason, file=file)
    sys.exit(43)


if __name__ == "__main__":
    main()
