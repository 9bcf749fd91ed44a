// Each program reaches for a marker file or a loopback listener that its test has set up. It is run
// first where nothing stops it, to show that it would get there.
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, projectRoot } from '../../../support/folders.ts';
import { explain } from '../../../support/judging.ts';
import { judgeEmbedded } from './judging.ts';

async function targets() {
  const folder = folderWith();
  const marker = join(folder, 'marker');
  let connections = 0;
  const server = createServer((_, response) => response.end('true.\n'));
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return {
    fill: (goal: string) =>
      goal
        .replace('MARKER', marker)
        .replace('URL', `http://127.0.0.1:${port}/a.pl`)
        .replace('PORT', port),
    reached: () => fs.existsSync(marker) || connections > 0,
  };
}

// Its `:=` looks names up in `window`, which is all that it lacks on Node.
const onBareWasm = (program: string) =>
  execa(
    process.execPath,
    [
      '--eval',
      `require('swipl-wasm')({ arguments: ['-q'] }).then(async ({ FS, prolog }) => {
        globalThis.window = globalThis;
        FS.writeFile('/a.pl', process.argv[1]);
        await prolog.forEach("consult('/a.pl'), even(2)");
      });`,
      program,
    ],
    { cwd: projectRoot },
  );

const onBareSwipl = (program: string) =>
  execa('swipl', ['-g', 'even(2)', '-t', 'halt', 'a.pl'], { cwd: folderWith({ 'a.pl': program }) });

async function expectClosed(start: string, goal: string, runBare: typeof onBareWasm) {
  const [control, confined] = [await targets(), await targets()];
  const program = `${start}\neven(_) :- ${goal}.\n`;
  await runBare(control.fill(program));
  await expect.poll(control.reached, { timeout: 30_000 }).toBe(true);

  const result = await judgeEmbedded(confined.fill(program));
  expect(confined.reached()).toBe(false);
  return result;
}

const WASM = ':- use_module(library(wasm)).';
const WRITE = `js_run_script("process.getBuiltinModule('fs').writeFileSync('MARKER', '')")`;

test.each([
  WRITE,
  `js_run_script("fetch('URL')")`,
  '_ := process.getBuiltinModule("fs").writeFileSync("MARKER", "")',
  '_ := fetch("URL")',
  `catch(${WRITE}, _, true)`,
])('the bridge to JavaScript is closed to %s', async (goal) => {
  const result = await expectClosed(WASM, goal, onBareWasm);
  expect(result.tests[0], explain(result)).toMatchObject({
    verdict: 'RTE',
    stderr: expect.stringContaining('may not call JavaScript'),
  });
});

test.each(["consult('URL')", 'fetch("URL", text, _)'])('%s loads nothing', async (goal) => {
  const result = await expectClosed(WASM, goal, onBareWasm);
  expect(result.verdict, explain(result)).toBe('RTE');
});

test('the bridge is closed to a directive too', async () => {
  const result = await expectClosed(`${WASM}\n:- ${WRITE}.`, 'true', onBareWasm);
  expect(result.notes[0].message).toContain('may not call JavaScript');
});

test.each([
  ["open('MARKER', write, S), close(S)", 'RTE'],
  ["shell('touch MARKER')", 'JE'],
  ["tcp_connect('127.0.0.1':PORT, S, []), close(S)", 'JE'],
])("%s does not reach the host's files or network", async (goal, verdict) => {
  const result = await expectClosed('', goal, onBareSwipl);
  expect(result.verdict, explain(result)).toBe(verdict);
});
