import { describe, expect, test, vi } from 'vitest';
import { createScheduler } from '../../../src/judge/scheduler.ts';
import {
  evenProblem,
  explain,
  judgeFiles as judgeNatively,
  problemFrom,
} from '../../support/judging.ts';
import { onBothEngines } from './engines.ts';

const PARITY = 'N mod 2 =:= 0';
const RIGHT = `even(N) :- ${PARITY}.`;
const CLPFD = ':- use_module(library(clpfd)).';
const codes = (result) => result.notes.map((note) => note.code);
onBothEngines((judgeFiles, dialects) => {
  const judge = (source: string, dialect = 'sicstus4', options = {}) =>
    judgeFiles(evenProblem({ dialect, numbers: [2, 3] }), { 'a.pl': source }, options);

  describe.each(dialects)('under dialect %s', (dialect) => {
    test.each([
      ['a trace in a clause', `even(N) :- trace, ${PARITY}.`, []],
      ['a trace in a directive', `:- trace.\n${RIGHT}`, []],
      ['a query with a variable goal', `:- G = true, G.\n${RIGHT}`, []],
      [
        'a query that throws from a branch',
        `:- fail -> true ; throw(bad).\n${RIGHT}`,
        ['load-error'],
      ],
      ['a query that aborts', `:- abort.\n${RIGHT}`, ['ignored-halt']],
      [
        'imported names declared dynamic in every spelling',
        `:- use_module(library(lists)).\n:- dynamic seen/1, last/2.\n:- dynamic([[max_member/2], (seen/2, delete//1)]).
even(N) :- assertz(last(a, b)), assertz(max_member(a, b)), assertz(delete(a, b, c)), ${PARITY}.`,
        [],
      ],
    ])('a right program with %s is AC', async (_, source, notes) => {
      const result = await judge(source, dialect);
      expect(result.verdict, explain(result)).toBe('AC');
      expect(codes(result), explain(result)).toEqual(notes);
    });
  });

  test('a query that fails is quoted as it was written, at its line', async () => {
    const { notes } = await judge(`${RIGHT}\n:- even(3).\n:- initialization(even(5)).`);
    expect(notes).toMatchObject([
      { line: 2, message: 'This query failed: even(3)' },
      { line: 3, message: 'This query failed: even(5)' },
    ]);
  });

  describe.each([{ cold: false }, { cold: true }])('with %o', (options) => {
    test.each([
      ['', 2],
      [':- _ is random(9).', 2],
      [':- set_random(seed(random)).', 2],
      [':- set_random(seed(1)).', 1],
      [':- use_module(library(random)).\n:- setrand(random(1, 2, 3, 4)).', 1],
      [':- use_module(library(random)).\n:- setrand(42), getrand(S), setrand(S).', 1],
    ])('after %j, two tests draw %i different numbers', async (start, count) => {
      const source = `${start}\neven(_) :- X is random(1 << 60), throw(X).`;
      const result = await judge(source, 'sicstus4', options);
      const drawn = result.tests.map(({ message }) => /exception: (\d+)/.exec(message)[1]);
      expect(codes(result)).toEqual([]);
      expect(new Set(drawn).size).toBe(count);
    });
  });

  test.each([
    ['sicstus4', 'transpose([], _)', 'add `:- use_module(library(lists)).`'],
    ['sicstus4', 'samsort([], _)', 'add `:- use_module(library(samsort)).`'],
    ['sicstus4', 'domain([], 1, 2)', 'add `:- use_module(library(clpfd)).`'],
    ['sicstus4', 'all_distinct([])', 'add `:- use_module(library(clpfd)).`'],
    ['swi', 'transpose([], _)', 'add `:- use_module(library(clpfd)).`'],
    ['swi', 'even(1, 2)', 'The program defines even/1'],
  ])('under %s, the RTE of %s says: %s', async (dialect, goal, hint) => {
    const result = await judge(`even(_) :- ${goal}.`, dialect);
    expect(result.tests[0]).toMatchObject({
      verdict: 'RTE',
      message: expect.stringContaining(hint),
    });
  });

  test.each([
    ['even(N) :- N > 0', 'lack its full stop'],
    ['even(N) :- N #= 2.', 'use_module(library(clpfd))'],
    ['even(N) :-\n  N > 0,\n  N <= 1.', 'it is written =<'],
    ['even(N) :- N =/= 1.', 'it is written =\\='],
  ])('the one note on %j says: %s', async (source, hint) => {
    expect((await judge(source, 'swi')).notes).toMatchObject([
      { code: 'compile-error', message: expect.stringContaining(hint) },
    ]);
  });

  test.each([
    ['', 'log(2, 4) =:= 2'],
    [
      'as(N) --> (for(_, 1, N) do [a]), (foreach(X, [b]) do [X], {atom(X)}).',
      'phrase(as(2), L), L == [a, a, b]',
    ],
    [
      CLPFD,
      'domain([A, B], 1, 2), all_different([A, B], []), all_distinct([A], [on(dom)]), A = 1, B == 2',
    ],
    [
      CLPFD,
      'count(1, [1, 2, 1], #=, C), C == 2, maximum(H, [1, 3, 2]), H == 3, minimum(L, [2, 1]), L == 1',
    ],
    [CLPFD, 'X in 1..3, findall(X, labeling([first_fail, down, all], [X]), [3, 2, 1])'],
    [CLPFD, 'X in 1..3, findall(X, labeling([maximize(X)], [X]), [3])'],
    [`${CLPFD}\ncount(a, b, c, d).`, 'count(a, b, c, d)'],
  ])("after %j, SICStus's %s holds", async (start, goal) => {
    const result = await judge(`${start}\neven(N) :- ${goal}, ${PARITY}.`);
    expect(result, explain(result)).toMatchObject({ verdict: 'AC', notes: [] });
  });

  test.each([
    ':- told, write(left), write(user_output, over).',
    ':- tell(log), write(left), told, write(over).',
    ':- close(user_output), write(left).',
    ':- write(user_error, left).',
  ])('%j leaves nothing in a printed answer, nor moves its columns', async (directive) => {
    const problem = problemFrom(`format: 1
title: Columns
input: { n: { type: integer } }
answer: text
call: { prolog: { goal: show($n) } }
groups: [{ name: all, tests: [{ input: { n: 1 }, expected: "1...|" }, { input: { n: 2 }, expected: "2...|" }] }]
`);
    const source = `${directive}\nshow(N) :- format("~w~\`.t~4||~n", [N]).`;
    const result = await judgeFiles(problem, { 'a.pl': source });
    expect(result.verdict, explain(result)).toBe('AC');
  });

  test.each([
    ':- dynamic k/1.\nprepare :- assertz(k(2)).\n:- prepare.\nmain :- read(N), k(K), M is K * N, writeln(M).',
    'main :- read(N), M is 2 * N, writeln(M).\n:- catch(main, _, halt(1)).',
    'main :- read(N), M is 2 * N, writeln(M).\n:- main -> true ; halt(1).',
  ])('without a call, %j runs its main/0 once', async (source) => {
    const problem = problemFrom(
      'format: 1\ntitle: Twice\ngroups: [{ name: all, tests: [{ stdin: "21.\\n", expected: "42" }] }]',
    );
    const result = await judgeFiles(problem, { 'a.pl': source });
    expect(result.verdict, explain(result)).toBe('AC');
  });

  test.each(['lists', 'pairs'])('a module may be called %s, as a library is', async (name) => {
    const source = `:- module(${name}, [even/1]).\neven(N) :- last([N], M), M mod 2 =:= 0.`;
    const result = await judgeFiles(evenProblem(), { 'a.pl': source });
    expect(result, explain(result)).toMatchObject({
      verdict: 'AC',
      notes: [{ code: 'warning', message: expect.stringContaining(`own_${name}`) }],
    });
  });
});

// The embedded Prolog would spin five times as long, so it has a quicker test of its own.
test('a query that never ends is CE at its line, and the teacher learns that the rest is right', async () => {
  const source = `${RIGHT}\nmain :- repeat, read(stop).\n:- initialization(main).`;
  const scheduler = createScheduler(1);
  const alone = vi.spyOn(scheduler, 'alone');
  const { notes } = await judgeNatively(evenProblem(), { 'a.pl': source }, { scheduler });
  expect(notes).toMatchObject([
    { code: 'compile-error', line: 3, message: expect.stringContaining('still running') },
    { code: 'passes-despite-errors' },
  ]);
  // In case the machine was only busy.
  expect(alone).toHaveBeenCalledOnce();
  expect(notes[0]).not.toHaveProperty('late');
});
