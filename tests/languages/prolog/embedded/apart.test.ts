import { expect, test } from 'vitest';
import {
  evenProblem,
  explain,
  submissionOf,
  testJudge,
  verdictsOf,
} from '../../../support/judging.ts';
import { judgeEmbedded, judgeScript, PARITY } from './judging.ts';

/** A goal that leaves a trace, and one that finds it. */
const IN_MEMORY = [
  ['assertz(marked)', 'catch(marked, _, fail)'],
  ['set_prolog_flag(occurs_check, true)', 'current_prolog_flag(occurs_check, true)'],
  ['nb_setval(marked, 1)', 'nb_current(marked, _)'],
  ['flag(marked, _, 1)', 'flag(marked, 1, 1)'],
  ['recorda(marked, 1)', 'recorded(marked, _)'],
  ['op(700, xfx, marked)', 'current_op(_, _, marked)'],
  ["open('/dev/null', write, _, [alias(marked)])", 'stream_property(_, alias(marked))'],
  ['setenv(marked, 1)', 'getenv(marked, _)'],
];
const IN_FILES = [
  ['open(marked, write, S), close(S)', 'exists_file(marked)'],
  ["make_directory('/marked')", "exists_directory('/marked')"],
  ["working_directory(_, '/dev')", "working_directory('/dev/', '/dev/')"],
  ["delete_file('/swipl/ABI')", "\\+ exists_file('/swipl/ABI')"],
];

const leaving = (traces: string[][]) =>
  traces.map(([leave, find]) => `\\+ \\+ (\\+ (${find}), ${leave}, ${find})`).join(', ');

test('what a test leaves in Prolog is gone in the next', async () => {
  const result = await judgeEmbedded(`even(N) :- ${leaving(IN_MEMORY)}, ${PARITY}.`);
  expect(verdictsOf(result), explain(result)).toBe('AC AC AC');
});

test.each(IN_FILES)('what %s leaves is gone in the next test', async (...trace) => {
  const result = await judgeEmbedded(`even(N) :- ${leaving([trace])}, ${PARITY}.`);
  expect(verdictsOf(result), explain(result)).toBe('AC AC AC');
});

test('it is gone in the next run of a stdin/stdout program too', async () => {
  const traces = leaving([...IN_MEMORY, IN_FILES[0]]);
  const result = await judgeScript(`main :- ${traces}, read(N), M is 2 * N, writeln(M).`);
  expect(verdictsOf(result), explain(result)).toBe('AC AC');
});

test.each([
  ['a fact', ':- assertz(kept).', 'retract(kept)'],
  ['a file', ':- open(kept, write, S), close(S).', 'delete_file(kept)'],
  ['an open stream', ":- open('/swipl/ABI', read, _, [alias(kept)]).", 'get_char(kept, s)'],
  [
    'a large memory',
    ':- numlist(1, 1000000, L), assertz(kept(L)).',
    'retract(kept([_|_])), open(f, write, _)',
  ],
])('every test finds %s as the load left it', async (_, directive, use) => {
  const result = await judgeEmbedded(`${directive}\neven(N) :- ${use}, ${PARITY}.`);
  expect(verdictsOf(result), explain(result)).toBe('AC AC AC');
});

test.each([
  ['halt', 'RTE'],
  ['length(_, 50000000)', 'MLE'],
  ['forall(between(1, 100000, _), writeln(yes))', 'OLE'],
  ['assertz(marked), sleep(3600)', 'TLE'],
])('a test that ends in %s leaves the next a working Prolog', async (goal, verdict) => {
  const source = `:- dynamic marked/0.\neven(2) :- !, ${goal}.\neven(N) :- \\+ marked, ${PARITY}.`;
  const result = await judgeEmbedded(source, { scoring: 'per-test' });
  expect(verdictsOf(result), explain(result)).toBe(`${verdict} AC AC`);
});

test("one author's load is unknown to the next", async () => {
  const [judge, problem] = [testJudge({ embedded: true }), await evenProblem()];
  const traces = leaving([...IN_MEMORY, IN_FILES[0]]);
  for (const author of ['first', 'second']) {
    const source = `% ${author}\n:- ${traces}, assertz(clean).\neven(N) :- clean, ${PARITY}.`;
    const result = await judge.judge(problem, submissionOf({ 'a.pl': source }, author));
    expect(result.verdict, explain(result)).toBe('AC');
  }
});
