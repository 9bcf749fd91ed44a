# yaml-language-server: $schema=.quadro/problem.schema.json
format: 1
title: Pair sum
reference: reference.ts
limits: { time: 2s, memory: 256MiB }

# Each field is a JSON Schema, which every test must fit.
input:
  numbers: { type: array, maxItems: 200, items: { type: integer, minimum: -1000, maximum: 1000 } }
  target: { type: integer, minimum: -2000, maximum: 2000 }
answer: boolean

# Other languages read what the reference's toStdin writes, and print yes or no.
call:
  prolog: has_pair($numbers, $target)
  erlang: pairs:has_pair($numbers, $target)

# Where to look for a small input on which a wrong submission fails.
counterexamples:
  - { count: 20, with: { length: 3, largest: 5 } }
  - { count: 20, with: { length: 8, largest: 20 } }

# `judge regen` writes the generated tests, and any `expected` that you leave out.
groups:
  - name: examples
    visible: true
    points: 0
    tests:
      - { name: four-and-five, input: { numbers: [1, 4, 5], target: 9 }, expected: true }
      - { name: no-pair, input: { numbers: [1, 4, 5], target: 7 }, expected: false }
  - name: short
    points: 60
    generate:
      - { name: short-pair, count: 2, seed: 1, with: { length: 6, largest: 20, pair: true } }
      - { name: short-none, count: 2, seed: 2, with: { length: 6, largest: 20, pair: false } }
    tests:
      - { name: empty, input: { numbers: [], target: 0 }, expected: false }
      - { name: half-once, input: { numbers: [3, 1], target: 6 }, expected: false }
      - { name: half-twice, input: { numbers: [3, 1, 3], target: 6 }, expected: true }
  - name: long
    points: 40
    generate:
      - { name: long-pair, count: 2, seed: 3, with: { length: 30, largest: 1000, pair: true } }
      - { name: long-none, count: 2, seed: 4, with: { length: 30, largest: 1000, pair: false } }
