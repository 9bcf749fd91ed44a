import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../../src/queue/protocol.ts';
import { doubling } from '../support/doubling.ts';
import { folderWith, projectRoot } from '../support/folders.ts';
import { evenProblem, problemFrom, submissionOf } from '../support/judging.ts';
import { eventually } from '../support/live.ts';
import {
  GATED,
  gatedProblem,
  startCoordinator,
  startRedis,
  startWorker,
} from '../support/queue.ts';

const live = { onCapacity: () => undefined };
const right = submissionOf({ 'main.py': doubling.right });

test('live submissions go first, then a batch, then rejudges, across coordinators and languages', async () => {
  const redis = await startRedis();
  const [gated, batch, round] = await Promise.all([
    gatedProblem(),
    startCoordinator(redis.url),
    startCoordinator(redis.url, { live }),
  ]);
  const order = [];
  const even = submissionOf({ 'main.js': 'console.log(true)' }, 'script');
  const results = [
    gated.submit(round, 'rejudge', { fresh: true }),
    round.judge(await evenProblem(), even, { fresh: true }),
    gated.submit(batch, 'batch'),
    gated.submit(round, 'live'),
  ].map(async (result) => order.push((await result).author));
  await redis.holds({ waiting: 4 });
  await startWorker(redis.url, ['--only', 'javascript,python', '--no-sandbox']);
  await Promise.all(results);
  expect(order.slice(0, 2)).toEqual(['live', 'batch']);
});

test('a coordinator that leaves takes its own jobs along, and nothing that another needs', async () => {
  const redis = await startRedis();
  const [gated, leaving, staying] = await Promise.all([
    gatedProblem(),
    startCoordinator(redis.url),
    startCoordinator(redis.url),
  ]);
  gated.submit(leaving, 'shared');
  gated.submit(leaving, 'unwanted');
  const result = gated.submit(staying, 'shared');
  await redis.holds({ waiting: 3 });
  await leaving.close();
  await redis.holds({ waiting: 1 });

  await startWorker(redis.url, GATED);
  expect((await result).verdict).toBe('AC');
  expect(gated.begun()).toEqual(['shared']);
  await eventually(async () => expect(await redis.keys('*:*-*-*')).toEqual([]));
});

test('a long backlog waits in the coordinator, not in Redis', async () => {
  const redis = await startRedis();
  const [gated, judge] = await Promise.all([gatedProblem(), startCoordinator(redis.url)]);
  for (let n = 0; n < 3000; n++) gated.submit(judge, `s${n}`);
  await judge.says(
    /No worker can judge Python, and 3,?000 submissions must wait. None is connected/,
  );
  await redis.holds({ waiting: 16 });
});

test('a language that no worker has is reported, and judged once one has it', async () => {
  const redis = await startRedis();
  const [judge, worker] = await Promise.all([
    startCoordinator(redis.url),
    startWorker(redis.url, ['--only', 'javascript', '--no-sandbox']),
  ]);
  const result = judge.judge(await problemFrom(doubling.problem), right);
  await judge.says(new RegExp(`No worker can judge Python.*${worker.name} says`));
  expect(judge.fleet().troubles).toHaveLength(1);
  const able = await startWorker(redis.url, GATED);
  expect(await result).toMatchObject({ verdict: 'AC', worker: { name: able.name } });
});

test('a worker of another version takes nothing, and is named', async () => {
  const copy = folderWith({ 'package.json': '{ "type": "module" }' });
  cpSync(join(projectRoot, 'dist'), join(copy, 'dist'), { recursive: true });
  symlinkSync(join(projectRoot, 'node_modules'), join(copy, 'node_modules'));
  for (const name of readdirSync(join(copy, 'dist')).filter((each) => each.endsWith('.js'))) {
    const path = join(copy, 'dist', name);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(VERSION.split('+')[1], 'another'));
  }
  const redis = await startRedis();
  const stranger = await startWorker(redis.url, GATED, {}, join(copy, 'dist/cli.js'));
  const [gated, judge] = await Promise.all([gatedProblem(), startCoordinator(redis.url)]);
  gated.submit(judge, 'a');
  await judge.says(new RegExp(`${stranger.name} runs Quadro \\S+another, but this is`));
  await redis.holds({ waiting: 1, active: 0 });
  expect(gated.begun()).toEqual([]);
});

test("each result has its worker's isolation, and the report the weakest", async () => {
  const redis = await startRedis();
  const [judge, problem] = await Promise.all([
    startCoordinator(redis.url),
    evenProblem(),
    startWorker(redis.url, ['--only', 'python', '--cold']),
    startWorker(redis.url, ['--only', 'javascript', '--no-sandbox']),
  ]);
  const safe = await judge.judge(problem, right);
  expect(safe.worker.isolation).toMatchObject({ sandbox: 'bubblewrap', cold: true });
  expect(judge.environment().isolation).toEqual(safe.worker.isolation);

  const unsafe = await judge.judge(problem, submissionOf({ 'main.js': 'console.log(true)' }));
  expect(unsafe.worker.isolation.sandbox).toBe('none');
  expect(judge.environment().isolation).toEqual({ sandbox: 'none', cgroups: false, cold: false });
});

test('a language that YAML defines goes only to a worker that can run it', async () => {
  const defined = (id, program) =>
    `  ${id}: { extensions: [.${id}], run: [${program}, $source], selfTest: "echo ok" }\n`;
  const problem = await problemFrom(
    `${doubling.problem}languages:\n${defined('sh', 'dash')}${defined('absent', 'no-such-program')}`,
  );
  const source = (language) => ({
    ...submissionOf({ 'main.py': '' }),
    language,
    files: [
      { path: `main.${language}`, name: `main.${language}`, text: 'read n; echo $((2 * n))\n' },
    ],
  });
  const redis = await startRedis();
  const [judge, able] = await Promise.all([
    startCoordinator(redis.url, { live }),
    startWorker(redis.url, []),
    startWorker(redis.url, GATED),
  ]);
  const [shell, absent] = await Promise.all(
    ['sh', 'absent'].map((id) => judge.judge(problem, source(id))),
  );
  expect(shell).toMatchObject({ verdict: 'AC', worker: { name: able.name } });
  expect(absent).toMatchObject({
    verdict: 'JE',
    score: null,
    notes: [{ code: 'missing-toolchain' }],
  });
  expect(judge.environment().toolchains).toEqual({ sh: shell.worker.toolchain, absent: null });
});

test('a worker on the embedded Prolog says so, in the result and in the report', async () => {
  const redis = await startRedis();
  const [judge, problem] = await Promise.all([
    startCoordinator(redis.url),
    evenProblem({ limits: '{ time: 20s }', numbers: [2] }),
    startWorker(redis.url, ['--only', 'prolog', '--embedded']),
  ]);
  const { verdict, worker } = await judge.judge(problem, submissionOf({ 'even.pl': 'even(2).\n' }));
  expect(verdict).toBe('AC');
  expect(worker.isolation).toMatchObject({
    sandbox: 'webassembly',
    embedded: { reason: 'requested' },
  });
  expect(judge.environment()).toEqual({
    isolation: worker.isolation,
    toolchains: { prolog: worker.toolchain },
  });
});
