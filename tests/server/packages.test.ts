import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { writeFiles } from '../support/folders.ts';
import { roundFolder, startRound } from '../support/live.ts';
import { EQUAL, packageWith, V2025 } from '../support/packages.ts';
import { startJudge } from '../support/queue.ts';

const UNTIMED = { '.timelimit': null, 'submissions/accepted/sample-wrong.py': 'print(0)\n' };

test('the jury alone sees how a package was read, and hears when a reload moves its limit', async () => {
  const path = packageWith({ '.timelimit': '7\n' });
  const { logIn } = await startRound(roundFolder({ problems: { A: path } }));
  const [jury, red] = [await logIn('jury'), await logIn('red')];
  rmSync(join(path, '.timelimit'));
  writeFiles(path, { 'submissions/accepted/sample-wrong.py': 'print(0)\n' });
  await jury.act('/jury/problems/reload', { problem: 'a', reason: 'A sample reason.' });
  expect((await jury.get('/jury/control?done=1')).text).toContain(
    'Reloaded problem A, which moved its time limit from 7 s to 2 s',
  );
  expect((await jury.get('/jury/problems/A')).text).toContain('sample-wrong.py gets WA');
  const { text } = await red.get('/team/problems/A');
  expect(text).toContain('2 s of CPU time');
  expect(text).not.toContain('sample-wrong.py');
});

test('serve warns of what is amiss with a package, and grade says where the round is', async () => {
  const folder = roundFolder({ problems: { A: packageWith(UNTIMED), B: './first' } });
  const server = startJudge(['serve', folder, '--port', '0']);
  await server.says('Log in');
  await server.says(/warning: Problem A: It has no Markdown statement/);
  await server.says(/warning: Problem A: Left out of the time limit/);
  expect(server.output).not.toContain('Problem B');
  const { stdout } = await runJudge(['grade', folder, '--out', join(folder, 'out')]);
  expect(stdout).toMatch(/contest.sqlite: a live round: to grade it, export it/);
});

test('a round opens though its only language fails on one problem, and says which', async () => {
  const interactive = packageWith({
    'problem.yaml': `${V2025}type: interactive\n`,
    'output_validator/talk.py': EQUAL,
  });
  const folder = roundFolder({ languages: ['prolog'], problems: { A: './first', B: interactive } });
  const server = startJudge(['serve', folder, '--port', '0', '--embedded']);
  await server.says(/Log in|error/);
  await server.says(/warning: Prolog cannot be judged on B\. .*interactive/);
  expect(server.output).toContain('Log in');
});
