// The shelf holds what is made from a package and too large for the cache's store: unpacked zips,
// and clean copies of test files.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheRoot } from '../../files/locations.ts';
import { ownedName } from '../../files/owner.ts';
import { DRAFT, tidyShelf } from '../../sandbox/shelf.ts';
import { removeFolder } from '../../sandbox/workspace.ts';

const MAX_SHELF_BYTES = 8 * 1024 ** 3;
/** A round that is being served may still be reading what was loaded this lately. */
const IN_USE_MS = 7 * 24 * 3600 * 1000;

let standIn: string | undefined;

/** The folder with this id, which `fill` makes unless the shelf has it. */
export async function shelved(
  id: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const shelf = openShelf();
  const folder = join(shelf, id);
  if (!fs.existsSync(folder)) {
    const draft = join(shelf, ownedName(DRAFT));
    fs.mkdirSync(draft);
    try {
      await fill(draft);
      fs.renameSync(draft, folder);
    } catch (error) {
      removeFolder(draft);
      // Another run may have been quicker.
      if (!fs.existsSync(folder)) throw error;
    }
    tidy(shelf);
  }
  fs.utimesSync(folder, new Date(), new Date());
  return folder;
}

function openShelf(): string {
  const shelf = join(cacheRoot(), 'packages');
  try {
    fs.mkdirSync(shelf, { recursive: true, mode: 0o700 });
    fs.accessSync(shelf, fs.constants.W_OK);
    return shelf;
  } catch {
    // Named as a workspace is, so that a later run removes it.
    standIn ??= join(tmpdir(), ownedName('quadro-'));
    fs.mkdirSync(standIn, { recursive: true, mode: 0o700 });
    return standIn;
  }
}

function tidy(shelf: string): void {
  try {
    tidyShelf(
      shelf,
      ({ totalBytes, usedAt }) => totalBytes > MAX_SHELF_BYTES && Date.now() - usedAt > IN_USE_MS,
    );
  } catch {
    // Another run is changing the shelf, and tidies it in its turn.
  }
}
