#!/usr/bin/env python3
"""An input validator that accepts the inputs that were exported, and no others.

The problem has no rules for its input as text, so these are known by their SHA-256. To add a test,
add it to the problem and export again, or replace this program with one that reads the input.
"""
import hashlib
import json
import sys

KNOWN = json.loads("@SETTINGS@")

if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() in KNOWN:
    sys.exit(42)
print("This is none of the inputs that were exported.", file=sys.stderr)
sys.exit(43)
