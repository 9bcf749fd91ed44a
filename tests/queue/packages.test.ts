import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { packageWith, TWICE, V2025, validator } from '../support/packages.ts';
import { startJudge, startRedis, startWorker } from '../support/queue.ts';

const INTERACTOR = validator(
  'print(given, flush=True)\nsys.exit(42 if sys.stdin.readline().strip() == answer else 43)',
);

test("workers derive an interactive package's limit and judge an added language, as an ACL user", async () => {
  const redis = await startRedis();
  await redis.client.acl(
    'SETUSER',
    'quadro',
    'on',
    '>sesame',
    '~quadro:*',
    '&quadro:*',
    '+@all',
    '-@dangerous',
    '+info',
  );
  await redis.client.acl('SETUSER', 'default', 'off');
  const url = `redis://quadro:sesame@127.0.0.1:${redis.port}`;
  const problem = packageWith({
    'problem.yaml': `${V2025}type: interactive\n`,
    '.timelimit': null,
    'output_validator/talk.py': INTERACTOR,
    'submissions/accepted/twice.py': TWICE,
  });
  const folder = folderWith({
    'languages.yaml':
      'format: 1\nlanguages:\n  sh: { extensions: [.sh], run: [dash, $source], selfTest: "echo ok" }\n',
    'class/sample-right.py': TWICE,
    'class/sample-shell.sh': 'read n; echo $((2 * n))\n',
    'class/sample-wrong.py': 'print(input())\n',
  });
  const workers = await Promise.all(
    [[], undefined, undefined].map((each) => startWorker(url, each)),
  );
  const { stdout, stderr } = await startJudge([
    ...['grade', problem, join(folder, 'class'), '--json', '--out', join(folder, 'out')],
    ...['--languages', join(folder, 'languages.yaml'), '--queue', url],
  ]).child;

  expect(stderr + workers.map(({ output }) => output).join()).not.toMatch(/error|NOPERM|sesame/);
  const { problems, submissions } = JSON.parse(stdout);
  expect(problems[0].notes[0]).toMatch(/times the .* of submissions\/accepted\/twice.py/);
  expect(submissions.map(({ verdict }) => verdict)).toEqual(['AC', 'AC', 'WA']);
  expect(submissions[1].worker.name).toBe(workers[0].name);
});
