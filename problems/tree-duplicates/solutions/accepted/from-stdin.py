# The shape of the tree does not matter, so the child counts are skipped.
import sys

words = sys.stdin.read().split()
numbers = [int(word) for word in words[1::2]]
print("yes" if len(set(numbers)) < len(numbers) else "no")
