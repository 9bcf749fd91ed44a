import { expect, test } from 'vitest';
import { breachOf, FOLDER_CLAIMS } from '../../../src/authoring/verify/claims.ts';
import { judgeAll } from '../../../src/authoring/verify/judge-solutions.ts';
import { doubling } from '../../support/doubling.ts';
import { problemFile } from '../../support/problems.ts';
import { checksOf } from './problems.ts';

const withSolutions = (solutions: Record<string, string>, yaml = doubling.problem) =>
  problemFile(
    yaml,
    Object.fromEntries(
      Object.entries(solutions).map(([path, text]) => [`solutions/${path}`, text]),
    ),
  );
const limited = (time: string) => doubling.problem.replace('20s', time);
/** Uses this much CPU time on the second test, however busy the machine is. */
const burning = (seconds: number) => `import time
n, start = int(input()), time.process_time()
while n == 5 and time.process_time() - start < ${seconds}: pass
print(2 * n)
`;

test('each folder holds a program to its verdict', async () => {
  const solutions = {
    'accepted/a.py': doubling.right,
    'accepted/parts/main.py': 'from twice import twice\nprint(twice(int(input())))\n',
    'accepted/parts/twice.py': 'def twice(n): return 2 * n\n',
    'partially_accepted/a.py': doubling.wrong,
    'wrong_answer/a.py': doubling.wrong,
    'run_time_error/a.py': '1 / 0\n',
    'memory_limit_exceeded/a.py': 'x = "a" * 2**30\n',
    'output_limit_exceeded/a.py': 'print("a" * 10**7)\n',
    'compile_error/a.py': 'print(\n',
    'brute_force/a.py': '1 / 0\n',
    'rejected/a.py': doubling.wrong,
  };
  const { status, said, solutions: rows } = await checksOf(withSolutions(solutions));
  expect([status, said.solutions]).toEqual(['sound', 'passed']);
  expect(rows.map(({ verdict }) => verdict).join(' ')).toBe('AC AC WA WA RTE MLE OLE CE RTE WA');
  expect(rows[2]).toMatchObject({ score: 40, groups: [{ verdict: 'AC' }, { verdict: 'WA' }] });
});

test('a right program fails in every folder but `accepted`, and a wrong one there', async () => {
  const folders = [...FOLDER_CLAIMS.keys()];
  const entries = folders.map((name) => [
    `${name}/a.py`,
    name === 'accepted' ? doubling.wrong : doubling.right,
  ]);
  const { status, said, solutions } = await checksOf(withSolutions(Object.fromEntries(entries)));
  expect(status).toBe('unsound');
  expect(solutions.map(({ holds }) => holds)).toEqual(folders.map(() => false));
  expect(said.solutions).toMatch(/accepted\/a.py should get AC, but gets WA on rest\/five/);
  expect(said.solutions).toMatch(
    /wrong_answer\/a.py should get WA, but passes every test\n {2}Add a test/,
  );
});

test('a claim can be about every test, and about some test', () => {
  const tests = ['AC', 'TLE', 'SKIP', 'WA'].map((verdict, name) => ({
    group: 'g',
    name,
    verdict,
    message: '',
  }));
  const breach = (claim) => breachOf(claim, { verdict: 'TLE', tests, notes: [] } as never);
  expect(breach(FOLDER_CLAIMS.get('time_limit_exceeded'))).toBeUndefined();
  expect(breach(FOLDER_CLAIMS.get('brute_force'))).toMatch(/may only get .* but gets WA on g\/3/);
  expect(breach({ permitted: ['AC', 'TLE', 'WA'], required: ['WA'] })).toBeUndefined();
  expect(breach({ required: ['RTE'] })).toMatch(/should get RTE on some test/);
});

test('a claim that fails with a TLE gets a second, fresh run, and one with a WA does not', async () => {
  const runs = { loaded: ['TLE', 'AC'], slow: ['TLE', 'TLE'], wrong: ['WA', 'AC'] };
  const judge = async (_, { id }, { fresh }) => {
    const verdict = fresh && runs[id].shift();
    return { verdict, notes: [], tests: [{ verdict }] };
  };
  const claim = FOLDER_CLAIMS.get('accepted');
  const solutions = Object.keys(runs).map((id) => ({ path: id, claim, submission: { id } }));
  const judged = await judgeAll({ judge } as never, null, solutions as never);
  expect(judged.map(({ result }) => result.verdict)).toEqual(['AC', 'TLE', 'WA']);
});

test('whatever lies in solutions/ and is not judged is named', async () => {
  const { said, checks } = await checksOf(
    withSolutions({
      'accepted/a.py': doubling.right,
      'accepted/.gitkeep': '',
      'accepted/b.cobol': 'x',
      'accepted/empty.py': '',
      'wrong-answer/c.py': doubling.wrong,
      'loose.py': doubling.right,
      'README.md': 'x',
    }),
  );
  const findings = checks.find(({ name }) => name === 'solutions').findings;
  expect(
    findings.map(({ level, message }) => `${level} ${/solutions\/([\w./-]+)/.exec(message)[1]}`),
  ).toEqual([
    'warning README.md',
    'error loose.py',
    'error wrong-answer',
    'error accepted/b.cobol',
    'error accepted/empty.py',
  ]);
  expect(said.solutions).toContain('Did you mean `wrong_answer`?');
});

test('a solution that cannot be judged proves nothing', async () => {
  const yaml = doubling.problem.replace('time: 20s', 'memory: 16MiB');
  const { status, said, solutions } = await checksOf(
    withSolutions({ 'rejected/A.java': 'class A {}' }, yaml),
  );
  expect([status, solutions[0].holds]).toEqual(['not-judged', null]);
  expect(said.solutions).toMatch(/gets JE: Java needs/);
});

test('a limit is proposed from a fresh measurement, even for a solution that is over it', async () => {
  const file = withSolutions(
    { 'accepted/quick.py': doubling.right, 'accepted/slow.py': burning(0.51) },
    limited('300ms'),
  );
  const { said, timeLimit } = await checksOf(file);
  expect(said.solutions).toMatch(/slow.py should get AC, but gets TLE/);
  expect(said['time-limit']).toMatch(/^warned\nthe limit is less than 3 times/);
  expect(timeLimit.slowest).toMatchObject({ solution: 'accepted/slow.py', test: 'rest/five' });
  expect(timeLimit.proposedMs).toBe(Math.ceil(timeLimit.slowest.cpuMs * 0.03) * 100);
  expect(timeLimit.proposedMs).toBeGreaterThanOrEqual(1500);
});

test('a too-slow solution gets a warning within the margin, and none past it', async () => {
  const solutions = {
    'accepted/a.py': doubling.right,
    'time_limit_exceeded/near.py': burning(0.68),
    'time_limit_exceeded/far.py': burning(5),
  };
  const { status, said } = await checksOf(withSolutions(solutions, limited('600ms')));
  expect(status).toBe('sound');
  expect(said['time-limit']).toMatch(/^warned\ntime_limit_exceeded\/near.py needs only .*\n.*$/);
});

test('what bounds the limit is never timed from the cache', async () => {
  const random = `import os, time
end = time.process_time() + os.urandom(1)[0] / 10000
while time.process_time() < end: pass
${doubling.right}`;
  const file = withSolutions({ 'accepted/a.py': random });
  const times = new Set<number>();
  for (let run = 0; run < 10 && times.size < 2; run++) {
    times.add((await checksOf(file, { cache: true })).timeLimit.slowest.cpuMs);
  }
  expect(times.size).toBe(2);
});
