// A shelf is a folder of the cache whose entries are folders, each touched when it is used.
import fs from 'node:fs';
import { join } from 'node:path';
import { abandonedIn } from '../files/owner.ts';
import { filesUnder, removeFolder } from './workspace.ts';

/** How the name of an entry starts while it is being made. */
export const DRAFT = 'draft-';

interface Entry {
  /** How many were used more lately. */
  newer: number;
  /** Of this one and those. */
  totalBytes: number;
  usedAt: number;
}

/** Drops the drafts of runs that have died, and the entries that are `spare`. */
export function tidyShelf(shelf: string, spare: (entry: Entry) => boolean): void {
  abandonedIn(shelf, DRAFT).forEach(removeFolder);
  const newestFirst = fs
    .readdirSync(shelf)
    .map((name) => ({ path: join(shelf, name), usedAt: fs.statSync(join(shelf, name)).mtimeMs }))
    .sort((a, b) => b.usedAt - a.usedAt);
  let totalBytes = 0;
  for (const [newer, { path, usedAt }] of newestFirst.entries()) {
    for (const name of filesUnder(path)) totalBytes += fs.statSync(join(path, name)).size;
    if (spare({ newer, totalBytes, usedAt })) removeFolder(path);
  }
}
