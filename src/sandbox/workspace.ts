import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { removeFolder } from '../files/folders.ts';
import { isWithin } from '../files/locations.ts';
import { abandonedIn, ownedName } from '../files/owner.ts';
import { errorCode, JudgeError } from '../model/errors.ts';
import { STDIN_FILE, type Files } from './sandbox.ts';
import { isReachable, shareWithSandbox } from './user.ts';

const PREFIX = 'quadro-';
/** Enough to compile the supervisor. */
const ROOM_BYTES = 4 * 1024 * 1024;

/** One run's private folder on the host, from which sandboxes are given their files. */
export interface Workspace {
  artifactsFolder: string;
  /** For output files, and where the two sides of an interaction meet. No sandbox has it mounted. */
  exchangeFolder: string;
  newFolder(): string;
  remove(): void;
}

export function createWorkspace(): Workspace {
  const root = join(parentFolder(), ownedName(PREFIX));
  fs.mkdirSync(root, { mode: 0o700 });
  shareWithSandbox(root, 'read');
  const exchangeFolder = makeFolder(join(root, 'x'));
  shareWithSandbox(exchangeFolder, 'write');
  let count = 0;
  return {
    exchangeFolder,
    artifactsFolder: makeFolder(join(root, 'artifacts')),
    newFolder: () => makeFolder(join(root, String(++count))),
    remove: () => removeFolder(root),
  };
}

/** Removes the workspaces of runs that were killed. */
export function removeAbandonedWorkspaces(): void {
  for (const folder of abandonedIn(parentFolder(), PREFIX)) {
    if (fs.lstatSync(folder, { throwIfNoEntry: false })?.uid === (process.getuid?.() ?? 0)) {
      removeFolder(folder);
    }
  }
}

/** Why a workspace could not hold what a run writes, if it could not. It tries, so quotas count too. */
export function whyNoRoom(): string | undefined {
  const file = join(parentFolder(), `${ownedName(PREFIX)}.room`);
  try {
    fs.writeFileSync(file, Buffer.alloc(ROOM_BYTES), { flag: 'wx', mode: 0o600 });
    return undefined;
  } catch (error) {
    return `${parentFolder()} has no room for temporary files (${errorCode(error) ?? 'unknown'}).`;
  } finally {
    removeFolder(file);
  }
}

function parentFolder(): string {
  return fs.existsSync(tmpdir()) && isReachable(tmpdir()) ? fs.realpathSync(tmpdir()) : '/tmp';
}

/** Makes `folder` hold just `files`. The folder itself stays, since a sandbox has it mounted. */
export function replaceFiles(folder: string, files: Files): void {
  for (const name of fs.readdirSync(folder)) fs.rmSync(join(folder, name), { recursive: true });
  for (const [name, content] of files) writeReadable(placeFor(folder, name), content);
}

/** The path for a file of this name within `folder`, with the folders that lead to it made. */
export function placeFor(folder: string, name: string): string {
  const path = join(folder, name);
  if (!isWithin(path, folder)) throw new JudgeError(`Cannot stage a file named ${name}.`);
  makeFolder(dirname(path));
  return path;
}

export function replaceStdin(folder: string, text: string): void {
  // Making a new file costs more than a small test, and ext4 flushes one that was emptied first.
  const descriptor = fs.openSync(
    join(folder, STDIN_FILE),
    fs.constants.O_WRONLY | fs.constants.O_CREAT,
  );
  try {
    // The supervisor writes a batch's later inputs. What keeps programs from doing so is the isolation.
    fs.fchmodSync(descriptor, 0o666);
    fs.writeFileSync(descriptor, text);
    fs.ftruncateSync(descriptor, Buffer.byteLength(text));
  } finally {
    fs.closeSync(descriptor);
  }
}

// Modes are set outright, because root's umask may shut the sandbox's user out.
export function makeFolder(path: string): string {
  if (fs.existsSync(path)) return path;
  makeFolder(dirname(path));
  fs.mkdirSync(path);
  fs.chmodSync(path, 0o755);
  return path;
}

function writeReadable(path: string, content: string | Uint8Array): void {
  const descriptor = fs.openSync(path, 'wx');
  try {
    fs.fchmodSync(descriptor, 0o755);
    fs.writeFileSync(descriptor, content);
  } finally {
    fs.closeSync(descriptor);
  }
}
