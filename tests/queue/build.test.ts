import fs from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith, projectRoot } from '../support/folders.ts';

test('one release is one build, however git, npm and editors have saved it', async () => {
  const copy = folderWith();
  for (const part of ['src', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']) {
    fs.cpSync(join(projectRoot, part), join(copy, part), { recursive: true });
  }
  const edit = (path, change) =>
    fs.writeFileSync(join(copy, path), change(fs.readFileSync(join(copy, path), 'utf8')));
  const script = "console.log((await import('./scripts/build.js')).sourceHash())";
  const buildId = async () =>
    (await execa(process.execPath, ['--input-type=module', '-e', script], { cwd: copy })).stdout;
  const original = await buildId();

  for (const path of ['src/queue/protocol.ts', 'package.json', 'scripts/build.js']) {
    edit(path, (text) => text.replaceAll('\n', '\r\n'));
  }
  edit('package-lock.json', (text) => text.replaceAll('"dev": true', '"peer": true, "dev": true'));
  for (const name of ['.DS_Store', 'index.ts~']) fs.writeFileSync(join(copy, 'src', name), 'x');
  expect(await buildId()).toBe(original);

  edit('package-lock.json', (text) => text.replace(/(bullmq": \{\s*"version": ")/, '$11'));
  const upgraded = await buildId();
  edit('src/queue/protocol.ts', (text) => `${text};`);
  expect(new Set([original, upgraded, await buildId()]).size).toBe(3);
});
