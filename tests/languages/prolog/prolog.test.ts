import { describe, expect, test } from 'vitest';
import { evenProblem, explain, problemFrom, verdictsOf } from '../../support/judging.ts';
import { onBothEngines } from './engines.ts';

const RIGHT = 'even(N) :- N mod 2 =:= 0.';
const codes = (result) => result.notes.map((note) => note.code);

onBothEngines((judgeFiles, dialects) => {
  describe.each(dialects)('under dialect %s', (dialect) => {
    const judge = (source: string | object) =>
      judgeFiles(
        evenProblem({ dialect }),
        typeof source === 'string' ? { 'a.pl': source } : source,
      );

    test.each([
      ['a #! line', `#!/usr/bin/env swipl\n${RIGHT}`, []],
      ['a module declaration', `:- module(parity, [even/1]).\n${RIGHT}`, []],
      ['debug prints', 'even(N) :- write(no), nl, print(N), N mod 2 =:= 0.', []],
      ['non-ASCII atoms', "even(N) :- atom_length('tűrő', 4), ő == 'ő', N mod 2 =:= 0.", []],
      [
        'an encoding directive',
        ":- encoding(iso_latin_1).\neven(N) :- atom_length('ő', 1), N mod 2 =:= 0.",
        [],
      ],
      ['a query left in', `${RIGHT}\n:- even(2), write(yes).\n?- even(4).`, []],
      ['a query that fails', `${RIGHT}\n:- even(3).`, ['warning']],
      ['a query that raises', `:- nope(1).\n${RIGHT}`, ['load-error']],
      ['a query that throws', `:- throw(usage).\n${RIGHT}`, ['load-error']],
      ['a query that halts', `:- halt.\n${RIGHT}`, ['ignored-halt']],
      [
        'a main that halts',
        `:- initialization(main).\nmain :- halt(1).\n${RIGHT}`,
        ['ignored-halt'],
      ],
      ['a script entry', `:- initialization(main, main).\nmain :- read(_).\n${RIGHT}`, []],
      ['a query that redirects output', `:- tell(user_error).\n${RIGHT}`, []],
      ['a singleton', 'even(N) :- N mod 2 =:= 0, X = 1.', ['warning']],
      ['discontiguous clauses', `even(-1).\nother.\n${RIGHT}`, ['warning']],
      ['a missing library', `:- use_module(library(nope)).\n${RIGHT}`, ['missing-library']],
      [
        'a lambda that uses an outer variable',
        'even(N) :- maplist([D]>>(N mod D =:= 0), [1, 2]).',
        [],
      ],
      ['clpfd', ':- use_module(library(clpfd)).\neven(N) :- N #= 2 * _.', []],
      [
        'autoloaded libraries',
        'even(N) :- aggregate_all(count, between(1, N, _), C), dif(C, 3), list_to_assoc([], _), char_type(a, alpha), sumlist([], 0), vertices([], []).',
        [],
      ],
      ['tabling', ':- table even/1.\neven(0).\neven(N) :- N > 1, M is N - 2, even(M).', []],
      [
        'a dynamic predicate named as a library one',
        'even(N) :- assertz(last(N, x)), last(M, x), M mod 2 =:= 0.',
        [],
      ],
      [
        'operators and flags of its own',
        `:- op(200, xfy, ','), true.\n:- op(700, xfx, test).\n:- set_prolog_flag(double_quotes, atom).\n${RIGHT}`,
        ['load-error'],
      ],
      ['its own main/0 and reply/2', `main. reply(_, _). serve(_, _, _).\n${RIGHT}`, []],
    ])('a right program with %s is AC', async (_, source, notes) => {
      const result = await judge(source);
      expect(result.verdict, explain(result)).toBe('AC');
      expect(codes(result), explain(result)).toEqual(notes);
    });

    test.each([
      '',
      ':- use_module(library(lists)).',
      ':- use_module(library(lists), [flatten/2, last/2]).',
      ':- last([1], _).',
    ])("the student's own list predicates win after %j", async (imports) => {
      const own = [
        'flatten(a, b)',
        'intersection(a, b, c)',
        'union(a, b, c)',
        'numlist(a, b, c)',
        'append(a, b, c)',
        'last(a, b)',
        'between(a, b, c)',
        'transpose(a, b)',
      ];
      const result = await judge(
        `${imports}\neven(N) :- ${own.join(', ')}, N mod 2 =:= 0.\n${own.join('.\n')}.`,
      );
      expect(result, explain(result)).toMatchObject({ verdict: 'AC', notes: [] });
    });

    test.each([
      ':- consult(helper).',
      ":- ['helper.pl'].",
      ':- ensure_loaded(helper).',
      ':- include(helper).',
    ])('%s loads a sibling file', async (directive) => {
      const result = await judge({
        'helper.pl': 'two(2).',
        'main.pro': `${directive}\neven(N) :- two(T), N mod T =:= 0.`,
      });
      expect(result.verdict, explain(result)).toBe('AC');
    });

    test('a syntax error is CE at its line, and the teacher learns that the rest is right', async () => {
      const result = await judge(`${RIGHT}\n\nbroken :- foo(.\n`);
      expect(result).toMatchObject({ verdict: 'CE', score: 0 });
      expect(result.notes).toMatchObject([
        { code: 'compile-error', file: 'sample/a.pl', line: 3 },
        { code: 'passes-despite-errors' },
      ]);
      expect(codes(await judge('even(_).\nbroken :- foo(.\n'))).toEqual(['compile-error']);
    });

    test.each([
      [
        'evn(_). even(_, _).',
        /Expected a definition of even\/1, but found only \[even\/2, evn\/1\]/,
      ],
      ['% nothing', /found no predicates/],
      [`:- module(m, []).\n${RIGHT}`, /module m does not export it/],
    ])('a missing entry point is CE that says what was found: %s', async (source, message) => {
      const result = await judge(source);
      expect(result.verdict).toBe('CE');
      expect(result.notes[0].message).toMatch(message);
    });

    test.each([
      ['even(N) :- helper(N).', /^Unknown procedure: helper\/1$/],
      ['even(_) :- throw(false).', /Unhandled exception: false/],
      ['even(_) :- halt.', /halted with status 0/],
      ['even(_) :- abort.', /instead of answering/],
    ])('%s is RTE, and never "no"', async (source, message) => {
      const result = await judge(source);
      expect(verdictsOf(result), explain(result)).toBe('RTE RTE RTE');
      expect(result.tests[1].message).toMatch(message);
    });
  });

  describe('a program for SICStus', () => {
    const judge = (body: string, imports = '') =>
      judgeFiles(evenProblem({ dialect: 'sicstus4' }), {
        'a.pl': `${imports}\neven(N) :- ${body}, N mod 2 =:= 0.`,
      });
    const LIBRARIES =
      ':- use_module(library(lists)).\n:- use_module(library(between)).\n:- use_module(library(types)).';
    const CALLS =
      'transpose([[1, 2]], [[1], [2]]), prefix_length([1, 2], [1], 1), suffix_length([1, 2], [2], 1), subseq([1, 2], [1], [2]), ' +
      'append_length([1], [2], [1, 2], 1), sublist([1, 2, 3], [2], 1, 1), somechk(integer, [a, 1]), map_product(plus, [1], [2], [3]), ' +
      'delete([1, 1], 1, 1, [1]), must_be(1, integer, even(1), 1), numlist(2, [1, 2]), between(1, 2, 2), sumlist([1], 1)';

    test.each([
      ['integer/1 truncates', '1 =:= integer(1.9)'],
      ['/ gives a float', 'X is 4 / 2, X == 2.0'],
      ['a string is a list of codes', '"ab" = [97, 98]'],
      ['do-loops run', '(for(I, 1, 3), fromto(0, A, B, 6) do B is A + I)'],
      [
        'the built-ins are there',
        'nonmember(a, [b]), bb_put(k, 1), bb_get(k, 1), if(true, true, fail)',
      ],
      ['a qualified call reaches its library', 'lists:prefix([1, 2], [1])'],
      ['the libraries are there', CALLS],
    ])('has its own meaning: %s', async (_, body) => {
      const result = await judge(body, LIBRARIES);
      expect(result, explain(result)).toMatchObject({ verdict: 'AC', notes: [] });
    });

    test.each([
      ['integer/1 rounds', '2 =:= integer(1.9)'],
      ['/ is exact', 'X is 4 / 2, length(_, X)'],
      ['a string is a string', 'string("ab")'],
      ['block is no operator', 'X = [block, mode], X = [block|_], Y = mode - 1, nonvar(Y)'],
      ["SICStus's libraries are there as well", `string("ab"), ${CALLS}`],
    ])("is right if it is right by SWI-Prolog's meaning: %s", async (_, body) => {
      const result = await judge(body, LIBRARIES);
      expect(result.verdict, explain(result)).toBe('AC');
    });

    test('says when it was judged by the other meaning', async () => {
      expect(codes(await judge('2 =:= integer(1.9)'))).toEqual(['dialect']);
    });

    test('is wrong if it needs one meaning here and the other there', async () => {
      const source = 'even(2) :- 1 =:= integer(1.9).\neven(4) :- 2 =:= integer(1.9).';
      expect(
        (await judgeFiles(evenProblem({ dialect: 'sicstus4' }), { 'a.pl': source })).verdict,
      ).toBe('WA');
    });

    test.each([
      ':- use_module(library(lists), [transpose/2, sum_list/2]).',
      ':- use_module(library(clpfd)).',
      ':- use_module(library(lists)), use_module(library(clpfd)).',
      ':- use_module(library(samsort)), use_module(library(ordsets)), use_module(library(lists)).',
    ])('may begin with %s', async (imports) => {
      const result = await judge('transpose([[1]], [[1]]), sum_list([1], 1)', imports);
      expect(result.verdict, explain(result)).toBe('AC');
    });
  });

  describe('a goal with facts and a printed answer', () => {
    const problem = () =>
      problemFrom(`format: 1
title: Echo
input: { word: { type: string } }
answer: text
call:
  prolog:
    facts: [word($word)]
    goal: echo
    fields: { word: { strings: chars, variable: _ } }
groups:
  - name: all
    visible: true
    tests:
      - { input: { word: "a'). :- halt. %" }, expected: "a'). :- halt. %" }
      - { input: { word: ő_ }, expected: ő? }
      - { input: { word: "" }, expected: null }
`);
    const ECHO = 'echo :- word([H|T]), forall(member(C, [H|T]), (var(C) -> write(?) ; write(C))).';

    test.each([
      ['', []],
      ['word([x]).\n:- echo.', ['replaced-facts']],
      [':- dynamic word/1.\nword([x]).', ['replaced-facts']],
      [':- module(m, [echo/0]).\nword([x]).', ['replaced-facts']],
      [':- module(m, [echo/0, word/1]).\nword([x]).', ['replaced-facts']],
      [':- module(m, [echo/0]).', []],
    ])("gets the test's facts in place of its own: %j", async (start, notes) => {
      const [first, second = ''] = start.split('\n:- echo');
      const result = await judgeFiles(problem(), {
        'a.pl': `${first}\n${ECHO}\n${second && ':- echo.'}`,
      });
      expect(result.verdict, explain(result)).toBe('AC');
      expect(codes(result)).toEqual(notes);
    });

    test('printing and then failing is wrong only where there is an answer', async () => {
      const result = await judgeFiles(problem(), {
        'a.pl': `${ECHO.replace('echo', 'show')}\necho :- (show ; write(x)), !, fail.`,
      });
      expect(verdictsOf(result)).toBe('WA WA AC');
      expect(result.tests[0].message).toMatch(/printed a right answer but then failed/);
    });
  });

  test.each([
    'main :- read(N), M is 2 * N, writeln(M).',
    ':- initialization(main).\nmain :- read(N), M is 2 * N, writeln(M), halt.',
    ':- initialization(go, main).\ngo :- read(N), M is 2 * N, writeln(M).',
    'main :- read(N), M is 2 * N, writeln(M).\n:- main.',
    ':- read(N), M is 2 * N, writeln(M).',
  ])('without a call, %j is a stdin/stdout program', async (source) => {
    const problem = problemFrom(
      'format: 1\ntitle: Twice\ngroups: [{ name: all, tests: [{ stdin: "21.\\n", expected: "42" }] }]',
    );
    const result = await judgeFiles(problem, { 'a.pl': source });
    expect(result.verdict, explain(result)).toBe('AC');
  });
});
