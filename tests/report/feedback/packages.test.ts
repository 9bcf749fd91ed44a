import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grade } from '../../../src/index.ts';
import { causeOf } from '../../../src/report/findings.ts';
import { courseWith } from '../../support/course.ts';
import { languagesFile, perl } from '../../support/defined-languages.ts';
import { packageWith, validator } from '../../support/packages.ts';

const SECRET = 77123456;

// A plus sign is accepted for less, and `boom` breaks the validator on the hidden test.
const scoring = validator(`got = sys.stdin.read().strip()
say("judgemessage.txt", "judge saw " + given)
say("teammessage.txt", "team saw " + given)
print(given, file=sys.stderr)
if got == "boom" and given != "1":
    sys.exit(1)
if got.lstrip("+") != answer and given != "1":
    sys.exit(43)
say("score.txt", 0 if given == "1" else 10 if got == answer else 6)
sys.exit(42)`);

const VALUES = `format: 1
input: { n: { type: integer } }
answer: value
call: { prolog: { goal: "wrap($n, $answer)" } }
groups:
  - { name: secret, tests: [{ input: { n: ${SECRET} }, expected: [${SECRET}] }] }
`;

function course() {
  const twice = packageWith(
    {
      'problem.yaml': 'name: Twice\ntype: scoring\nvalidation: custom score\n',
      'data/testdata.yaml': 'range: 0 10\n',
      'data/sample/testdata.yaml': 'range: 0 0\n',
      'output_validators/v/v.py': scoring,
    },
    { 'sample/1': 1, [`secret/${SECRET}`]: SECRET },
  );
  const tasks = `tasks:
  - { problem: ${twice}, language: perl, points: 5, partial: true }
  - { problem: wrap, language: prolog, points: 1 }
`;
  const made = courseWith(tasks, {
    'wrap/problem.yaml': VALUES,
    'class/less/a.perl': 'print "+", 2 * <STDIN>;\n',
    'class/less/a.pl': 'wrap(N, [N]).\n',
    'class/wrong/a.perl': '$n = <STDIN>; print STDERR $n; print $n;\n',
    'class/wrong/a.pl': 'wrap(N, [N, N]).\n',
    'class/boom/a.perl': 'print "boom";\n',
    'class/boom/a.pl': 'wrap(N, _) :- throw(N).\n',
  });
  return { ...made, twice, languages: languagesFile({ perl }) };
}

test("no page has a hidden value, or a validator's message on a hidden test", async () => {
  const { path, read, languages, ...made } = course();
  const { submissions } = await made.grade({ languages });
  for (const { tests, notes } of submissions.filter(({ verdict }) => verdict !== 'AC')) {
    expect(JSON.stringify([notes, { ...tests.at(-1), name: '' }])).toContain(SECRET);
  }
  const pages = fs.readdirSync(path('out/feedback')).map((name) => join('out/feedback', name));
  expect(pages).toHaveLength(3);
  for (const file of [...pages, 'out/feedback-mail.csv']) {
    expect(read(file)).not.toMatch(new RegExp(`${SECRET}|${2 * SECRET}`));
  }
});

test('an accepted program that scores less is told so, as a task and as a plain problem', async () => {
  const { path, read, twice, languages, ...made } = course();
  const told = 'passed every test, though with answers that earn less than the full score.';
  const { students } = await made.grade({ languages });
  expect(students.find(({ id }) => id === 'less').marks[0]).toMatchObject({
    points: 3,
    reason: 'Every answer was accepted, but for less than the full score.',
  });
  expect(read('out/feedback-mail.csv')).toContain(told);

  const { submissions } = await grade(twice, path('class'), { languages, out: path('plain') });
  expect(causeOf(submissions.find(({ id }) => id === 'less/perl'))).toBe('not the full score');
  expect(read('plain/feedback-mail.csv')).toContain(told);
});
