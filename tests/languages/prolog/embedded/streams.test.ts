import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../../../../src/judge/engine.ts';
import { openLane } from '../../../../src/judge/lane.ts';
import { prolog } from '../../../../src/languages/prolog/prolog.ts';
import { doubling } from '../../../support/doubling.ts';
import { folderWith } from '../../../support/folders.ts';
import { problemFrom } from '../../../support/judging.ts';

test('a program reads from a file and writes to one, but a conversation is refused by name', async () => {
  const engine = openEngine({ embedded: true });
  onTestFinished(() => engine.close());
  const problem = await problemFrom(doubling.problem);
  const workshop = await engine.workshop(problem, prolog);
  const lane = openLane(workshop, problem.limits);
  const sources = new Map([['src/a.pl', 'main :- copy_stream_data(user_input, user_output).']]);
  const { program } = await workshop.build({ task: problem, sources }, lane.sandbox);
  const runner = await lane.runner(program);

  const text = 'tűrő 😀\n'.repeat(20_000);
  const stdin = { path: join(folderWith({ in: text }), 'in') };
  const { run } = await runner.run(undefined, { stdin, stdoutToFile: true }, problem.limits);
  expect(readFileSync(run.stdoutFile.path, 'utf8')).toBe(text);
  expect(run.stdoutFile.bytes).toBe(Buffer.byteLength(text));
  expect(run.stdout.length).toBeLessThan(text.length);

  await expect(runner.run(undefined, { conversation: {} }, problem.limits)).rejects.toThrow(
    'The embedded Prolog cannot judge an interactive problem',
  );
});
