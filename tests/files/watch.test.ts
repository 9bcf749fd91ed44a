import { expect, test } from 'vitest';
import { calm, snapshotOf } from '../../src/files/watch.ts';
import { folderWith, writeFiles } from '../support/folders.ts';

test("a folder's snapshot passes over editors' files and those that do not matter", () => {
  const path = folderWith({ 'a.pl': 'a.' });
  const watched = [{ path, matters: (name) => name.includes('.pl') }];
  const before = snapshotOf(watched);
  writeFiles(path, { '.a.pl.swp': '', 'a.pl~': '', '#a.pl#': '', 'log.txt': '', '.git/b.pl': '' });
  expect(snapshotOf(watched)).toBe(before);
  writeFiles(path, { 'deep/b.pl': '' });
  expect(snapshotOf(watched)).not.toBe(before);
});

test('a burst of saves is waited out', async () => {
  const path = folderWith();
  let saves = 0;
  const burst = setInterval(() => {
    writeFiles(path, { 'a.pl': 'a'.repeat(++saves) });
    if (saves === 20) clearInterval(burst);
  }, 20);
  await calm([{ path }], new AbortController().signal);
  expect(saves).toBe(20);
});
