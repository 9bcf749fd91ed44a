import type { Examiner } from '../../judge/examiner.ts';
import type { Test } from '../../model/problem.ts';
import { counted } from '../../model/text.ts';
import type { Answer } from '../../model/values.ts';
import { noting } from './faults.ts';
import { type Check, checked, type Finding, warning } from './result.ts';
import { quoted, sampleOf } from './sample.ts';

const MAX_CANDIDATES = 30;

/** Warns of each group whose points go to a program that ignores its input. */
export async function checkConstants(examiner: Examiner): Promise<Check> {
  const { groups, answer: kind } = examiner.problem;
  const isScored = groups.some(({ points }) => points > 0);
  const guarded = groups.filter(({ points }) => points > 0 || !isScored);
  const everyTest = groups.flatMap(({ tests }) => tests);
  const findings: Finding[] = [];

  async function passesAll(tests: Test[], answer: Answer | null): Promise<boolean> {
    for (const test of tests) {
      // A checker that throws is another check's finding.
      if (!(await noting([], () => examiner.check(test, answer)))?.ok) return false;
    }
    return true;
  }

  for (const { name, tests } of guarded) {
    // With a checker or a tolerance, the answer that suits all may be any test's, or none's.
    const stored = [...sampleOf(tests, MAX_CANDIDATES), ...sampleOf(everyTest, MAX_CANDIDATES)];
    const plain = kind === 'text' ? ['', '0\n', '1\n'] : kind === 'boolean' ? [] : [0, 1, []];
    for (const answer of new Set([...stored.map(({ expected }) => expected), ...plain])) {
      if (!(await passesAll(tests, answer))) continue;
      const said = answer === null ? '"there is no answer"' : quoted(answer);
      const cause = `the constant answer ${said} passes the group ${name} (${counted(tests.length, 'test')})`;
      findings.push(warning(cause, 'Add a test with another answer to it.'));
      break;
    }
  }
  return checked('constant-answers', `tried on ${counted(guarded.length, 'group')}`, findings);
}
