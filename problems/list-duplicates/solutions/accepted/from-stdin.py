# Reads the input as words.
import sys

words = sys.stdin.read().split()
numbers = [int(word) for word in words[1:]]
print("yes" if len(set(numbers)) < len(numbers) else "no")
