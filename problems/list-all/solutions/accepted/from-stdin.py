# Reads the input as words.
import sys

TESTS = {
    "even": lambda x: x % 2 == 0,
    "odd": lambda x: x % 2 == 1,
    "positive": lambda x: x > 0,
    "negative": lambda x: x < 0,
}

words = sys.stdin.read().split()
numbers = [int(word) for word in words[2:]]
print("yes" if all(map(TESTS[words[0]], numbers)) else "no")
