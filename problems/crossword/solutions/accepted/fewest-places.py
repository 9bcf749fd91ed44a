# Verdict AC: reads standard input, and always places the word with the fewest places left.
import re
import sys

height, width, *tokens = sys.stdin.read().split()
height, width = int(height), int(width)
grid, words = list("".join(tokens[:height])), tokens[height + 1 :]
across = [range(r * width, (r + 1) * width) for r in range(height)]
slots = [
    line[run.start() : run.end()]
    for line in across + [range(c, height * width, width) for c in range(width)]
    for run in re.finditer("__+", "".join(grid[i] for i in line))
]


def place(grid, pending):
    if not pending:
        return grid
    (word, places), *others = sorted(pending, key=lambda item: len(item[1]))
    for slot in places:
        new = dict(zip(slot, word))
        narrowed = [
            (w, [s for s in ps if s != slot and all(new.get(i, x) == x for i, x in zip(s, w))])
            for w, ps in others
        ]
        if done := place([new.get(i, x) for i, x in enumerate(grid)], narrowed):
            return done
    return None


filled = place(grid, [(word, [s for s in slots if len(s) == len(word)]) for word in words])
print("\n".join("".join(filled[i] for i in row) for row in across) if filled else "IMPOSSIBLE")
