import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { folderWith, projectRoot } from '../support/folders.ts';
import { startJudge, startRedis, startWorker } from '../support/queue.ts';

const sample = (path) => readFileSync(join(projectRoot, path), 'utf8');
const VARYING = new Set(['createdAt', 'cpuMs', 'memoryKiB', 'worker']);
const comparable = (json) =>
  JSON.stringify(JSON.parse(json), (key, value) => (VARYING.has(key) ? undefined : value), 1);

test('a report through two workers is the local one, apart from timings and who judged', async () => {
  const accepted = sample('problems/sudoku/solutions/accepted/sorted-claims.pl');
  const submissions = folderWith({
    'sample-right.pl': accepted,
    'sample-twin.pl': accepted,
    'sample-wrong.pl': 'consistent(_).\n',
    'sample-broken.pl': 'consistent(_) :- ).\n',
    'sample-raises.pl': Buffer.from(
      '% \xe1rv\xedz\nconsistent(B) :- X is B + 1, X > 0.\n',
      'latin1',
    ),
    'sample-erlang.erl': '-module(khf1).\n-export([consistent/1]).\nconsistent(_) -> false.\n',
    'sample-two/one.pl': 'consistent(_).\n',
    'sample-two/other.pl': 'consistent(_) :- fail.\n',
    'sample-python.py': sample('submissions/sudoku/sample-slices.py'),
    'notes.txt': 'Not a program.\n',
  });
  const redis = await startRedis();
  const out = folderWith();
  const grade = (name) => ['grade', 'sudoku', submissions, '--json', '--out', join(out, name)];
  const [local, logic, rest] = await Promise.all([
    runJudge(grade('local')),
    startWorker(redis.url, ['--only', 'prolog']),
    startWorker(redis.url, ['--only', 'erlang,python']),
  ]);
  const queued = await startJudge([...grade('queued'), '--queue', redis.url]).child;

  expect(comparable(queued.stdout)).toBe(comparable(local.stdout));
  expect([queued.exitCode, local.exitCode]).toEqual([3, 3]);
  const report = JSON.parse(queued.stdout);
  expect(new Set(report.submissions.map(({ verdict }) => verdict))).toEqual(
    new Set(['AC', 'WA', 'CE', 'RTE', 'JE']),
  );
  expect(queued.stdout).toMatch(/"found":true/);
  expect(queued.stdout).toMatch(/"explanation":/);
  for (const { language, worker } of report.submissions.filter(({ verdict }) => verdict !== 'JE')) {
    const { name } = language === 'prolog' ? logic : rest;
    expect(worker).toEqual({
      name,
      toolchain: report.toolchains[language],
      isolation: report.isolation,
    });
  }
  expect(readFileSync(join(out, 'queued/index.html'), 'utf8')).toMatch(
    new RegExp(`<dt>Workers</dt><dd>[^<]*${logic.name}`),
  );
});
