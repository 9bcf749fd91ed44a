import { expect, test, vi } from 'vitest';
import { evenProblem, explain, judgeFiles } from '../support/judging.ts';

// As in a container whose user has no account.
vi.mock('node:os', async (original) => ({
  ...(await original<object>()),
  homedir() {
    throw new Error('uv_os_homedir returned ENOENT');
  },
}));

test('a user without a home can judge', async () => {
  const result = await judgeFiles(evenProblem(), { 'a.pl': 'even(N) :- N mod 2 =:= 0.' });
  expect(result.verdict, explain(result)).toBe('AC');
});
