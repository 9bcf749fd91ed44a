import { existsSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { IgnoredFile } from '../model/result.ts';

/** What a live round keeps beside its YAML file: `contest.sqlite` and `contest.private/`. */
export function liveFiles(contestFile: string): { database: string; privateFolder: string } {
  const { dir, name } = parse(contestFile);
  return {
    database: join(dir, `${name}.sqlite`),
    privateFolder: join(dir, `${name}.private`),
  };
}

/** Every path that a live round may write. None of them is a submission. */
export function livePaths(contestFile: string): string[] {
  const { database, privateFolder } = liveFiles(contestFile);
  return [
    privateFolder,
    join(dirname(contestFile), '.gitignore'),
    ...['', '-wal', '-shm', '-journal'].map((ending) => database + ending),
  ];
}

/** For whoever grades a live round's own folder, and finds none of its submissions there. */
export function unreadRound(contestFile: string): IgnoredFile[] {
  const { database } = liveFiles(contestFile);
  const reason =
    "a live round: to grade it, export it on the jury's Control page, and grade the export";
  return existsSync(database) ? [{ path: basename(database), reason }] : [];
}
