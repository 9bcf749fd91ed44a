import fs from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { JudgeError } from '../model/errors.ts';

/** Every program of this name on `PATH`, in order. */
export function programsNamed(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [...new Set(folders)].map((folder) => join(folder, name)).filter(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    if (!fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    fs.accessSync(path, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Changes whenever the file is replaced, as by an upgrade. */
export function fileIdentity(path: string): string {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats ? `${fs.realpathSync(path)} ${stats.size} ${stats.mtimeMs}` : 'missing';
}

export function installCommand(packages: string[]): string {
  return `sudo apt-get install ${packages.join(' ')}`;
}

/** Why there can be no sandbox here. */
export interface Obstacle {
  cause: string;
  mend: string;
}

/** The error for when no sandbox can be had. */
export class SandboxUnavailable extends JudgeError {
  readonly obstacle: Obstacle;

  constructor(cause: string, mend: string) {
    const otherwise = 'To run code that you trust with no isolation at all, pass --no-sandbox.';
    super(`The sandbox does not work here: ${cause}\n${mend}\n${otherwise}`, 'no-sandbox');
    this.obstacle = { cause, mend };
  }
}
