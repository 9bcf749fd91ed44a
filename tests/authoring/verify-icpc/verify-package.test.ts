import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyProblem } from '../../../src/authoring/verify/verify.ts';
import { EQUAL, packageWith, TWICE, twiceBut, V2025, validator } from '../../support/packages.ts';

const BOUNDED =
  'import sys\nn = int(input())\nassert n <= int((sys.argv + ["9"])[1]), "too large"\nsys.exit(42)\n';
const SOUND = {
  'statement/problem.en.md': 'Print twice the number.\n',
  'input_validators/bounded.py': BOUNDED,
  'submissions/accepted/twice.py': TWICE,
};

async function verified(files, tests?) {
  const folder = packageWith({ ...SOUND, ...files }, tests);
  const verification = await verifyProblem(join(folder, 'problem.yaml'), { jobs: 1 });
  const findings = verification.checks.flatMap((check) =>
    check.findings.map(({ level, message }) => `${level} ${check.name}: ${message.split('\n')[0]}`),
  );
  const broken = verification.solutions.filter(({ holds }) => !holds).map(({ path }) => path);
  return { ...verification, findings, broken };
}

it('finds a sound package sound, and names what it did not run', async () => {
  const { status, findings, timeLimit } = await verified({
    '.timelimit': null,
    'input_validators/format.ctd': 'INT(1, 9) NEWLINE\n',
    'submissions/accepted/twice.rs': 'fn main() {}',
    'submissions/runtime_error/crash.py': 'exit(1)',
    'submissions/drafts/idea.py': TWICE,
  });
  expect(findings).toEqual([
    expect.stringMatching(
      /^warning inputs: input_validators\/format\.ctd was not run: it is a Checktestdata/,
    ),
    expect.stringMatching(/^warning solutions: accepted\/twice\.rs was not judged/),
    expect.stringMatching(/^warning solutions: drafts\/idea\.py was not judged/),
  ]);
  expect([status, timeLimit.currentMs]).toEqual(['sound', 1000]);
});

it('holds inputs to the validators, and the validators to the invalid inputs', async () => {
  const { status, findings } = await verified({
    'problem.yaml': V2025,
    'data/secret/b.yaml': 'input_validator_args: { bounded: ["2"] }',
    'data/invalid_input/large.in': '10\n',
    'data/invalid_input/negative.in': '-1\n',
  });
  expect(status).toBe('unsound');
  expect(findings).toEqual([
    expect.stringMatching(/^error inputs: .*bounded\.py does not accept secret\/b\.in/),
    'error inputs: no input validator rejects invalid_input/negative.in',
  ]);
});

it('starts an input validator among its own files', async () => {
  const { findings } = await verified({
    'input_validators/listed/main.py': 'exit(42 if input() in open("allowed.txt").read() else 43)',
    'input_validators/listed/allowed.txt': '1 2\n',
  });
  expect(findings).toEqual([expect.stringMatching(/listed does not accept secret\/b\.in: .* 43/)]);
});

it('holds the output validator to the answers, the known outputs and spoilt ones', async () => {
  const cases = (path: string, out: string) => ({
    [`data/${path}.in`]: '5\n',
    [`data/${path}.ans`]: '10\n',
    [`data/${path}.out`]: out,
  });
  const known = {
    'problem.yaml': V2025,
    ...cases('valid_output/a', '10'),
    ...cases('invalid_output/a', '11'),
  };
  const withValidator = async (text: string) =>
    (await verified({ ...known, 'output_validator/v.py': text })).findings.join('\n');
  expect(await withValidator(EQUAL)).toBe('');
  expect(await withValidator('exit(42)')).toMatch(
    /accepts invalid_output\/a\.out[^]*accepts an empty output[^]*nonsense/,
  );
  expect(await withValidator('exit(43)')).toMatch(
    /error checker: .*rejects sample\/1\.ans[^]*rejects valid_output/,
  );
  expect(
    await withValidator(validator('sys.exit(42 if int(input()) == int(answer) else 43)')),
  ).toMatch(/^error checker: .*exited with status 1/);
});

it.each([
  ['legacy', 'name: Twice', ['wrong_answer/then-crashes.py']],
  [
    '2025-09',
    V2025,
    [
      'run_time_error/first-wrong.py',
      'time_limit_exceeded/first-wrong.py',
      'wrong_answer/then-crashes.py',
    ],
  ],
])("applies %s's rules for folders to every test", async (_, yaml, expected) => {
  const wrongThen = (mistake: string) => twiceBut([2, 3], `print(-1) if n == 2 else ${mistake}`);
  const { broken } = await verified({
    'problem.yaml': yaml,
    '.timelimit': '0.2',
    'submissions/wrong_answer/then-crashes.py': wrongThen('exit(1)'),
    'submissions/run_time_error/first-wrong.py': wrongThen('exit(1)'),
    'submissions/time_limit_exceeded/first-wrong.py': wrongThen('any(0 for _ in range(10 ** 9))'),
  });
  expect(broken).toEqual(expected);
});

it('checks what submissions.yaml claims', async () => {
  const { broken } = await verified(
    {
      'problem.yaml': `${V2025}type: scoring`,
      'output_validator/v.py': validator(
        'say("judgemessage.txt", "saw " + given)\nsys.exit(42 if sys.stdin.read().strip() == answer else 43)',
      ),
      'data/secret/g1/test_group.yaml': 'max_score: 30',
      'data/secret/g2/test_group.yaml': 'max_score: 70',
      ...Object.fromEntries(
        ['held', 'score', 'scope', 'message'].map((name) => [
          `submissions/rejected/${name}.py`,
          twiceBut([3]),
        ]),
      ),
      'submissions/partial/some.py': twiceBut([3]),
      'submissions/partial/all.py': TWICE,
      'submissions/accepted/two/first.py': 'print(0)',
      'submissions/accepted/two/second.py': TWICE,
      'submissions/submissions.yaml': `
accepted/two: { entrypoint: second.py }
rejected/{held,scope}.py: { score: [20, 30], message: saw 2, secret/g1: { permitted: [AC], score: 30 } }
rejected/score.py: { score: 70 }
rejected/scope.py: { secret/*2: { permitted: [AC] } }
rejected/message.py: { message: saw 9 }`,
    },
    { 'secret/g1/a': 2, 'secret/g2/a': 3 },
  );
  expect(broken).toEqual([
    'partial/all.py',
    'rejected/message.py',
    'rejected/scope.py',
    'rejected/score.py',
  ]);
});

it('asks for an accepted solution, and warns of repeated inputs and constant answers', async () => {
  const { findings } = await verified(
    { 'submissions/accepted/twice.py': null },
    { 'secret/a': 2, 'secret/b': 2 },
  );
  expect(findings.slice(0, 3)).toEqual([
    'error package: the format asks for an accepted solution',
    'warning distinct: secret/b has the same input as secret/a',
    'warning constant-answers: one constant answer passes every test of secret',
  ]);
});
