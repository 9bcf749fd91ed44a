# Verdict AC: reads standard input, and keeps a set of what each row, column and box holds.
k = int(input())
claims = []
for r in range(k * k):
    for c, number in enumerate(map(int, input().split())):
        if number:
            claims += [(number, "row", r), (number, "column", c), (number, r // k, c // k)]
print("yes" if len(set(claims)) == len(claims) else "no")
