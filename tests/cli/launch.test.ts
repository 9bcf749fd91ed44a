import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

test("a command's bytecode is kept, used as it is, and replaced if it is damaged", async () => {
  const cache = folderWith({});
  const run = (...args) => runJudge(args, { env: { QUADRO_CACHE_DIR: cache } });
  const entries = () =>
    fs
      .readdirSync(join(cache, 'store'))
      .filter((name) => name.startsWith('bytecode-'))
      .map((name) => join(cache, 'store', name));

  expect((await run('no-such-command')).exitCode).toBe(2);
  expect(entries()).toEqual([]);

  const { stdout: help } = await run('--help');
  const [entry] = entries();
  const { ino } = fs.statSync(entry);
  expect((await run('--help')).stdout).toBe(help);
  expect(fs.statSync(entry).ino).toBe(ino);

  fs.writeFileSync(entry, fs.readFileSync(entry).fill(0, 1000));
  expect((await run('--help')).stdout).toBe(help);
  expect(fs.statSync(entry).ino).not.toBe(ino);
});
