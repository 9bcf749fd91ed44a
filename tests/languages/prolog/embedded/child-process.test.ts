// The second line of defence: what JavaScript could do in Prolog's thread, if it ever got there.
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startChildProcess } from '../../../../src/languages/prolog/embedded/child-process.ts';
import { folderWith } from '../../../support/folders.ts';

vi.mock('../../../../src/languages/prolog/embedded/child/thread.ts?script', () => ({
  default: `const { parentPort, Worker } = require('node:worker_threads');
    const attempt = (act) => { try { act(); return 'done'; } catch (error) { return error.code ?? error.name; } };
    parentPort.on('message', ({ order: { task: { marker } } }) => parentPort.postMessage({ fault: {
      read: attempt(() => require('node:fs').readFileSync(marker)),
      write: attempt(() => require('node:fs').writeFileSync(marker, '')),
      spawn: attempt(() => require('node:child_process').execFileSync(process.execPath, ['--version'])),
      thread: attempt(() => new Worker('', { eval: true })),
      evaluate: attempt(() => eval('1')),
      environment: Object.keys(process.env),
    } }));`,
}));

test("Prolog's thread has no files, processes, threads, eval or environment", async () => {
  const marker = join(folderWith({ marker: '' }), 'marker');
  const child = startChildProcess(folderWith());
  onTestFinished(() => child.kill());
  const { fault } = await child.send({ task: { marker }, limits: { outputBytes: 1 } });
  expect(fault).toEqual({
    read: 'ERR_ACCESS_DENIED',
    write: 'ERR_ACCESS_DENIED',
    spawn: 'ERR_ACCESS_DENIED',
    thread: 'ERR_ACCESS_DENIED',
    evaluate: 'EvalError',
    environment: [],
  });
});
