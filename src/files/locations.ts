import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const NO_HOME = '/nonexistent';

/** The folder of the judge's own package, whether it runs from `src` or from `dist`. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return folder;
}

/** A container's user may have neither `HOME` nor an account, and then goes without a cache. */
export function homeFolder(): string {
  try {
    return homedir() || NO_HOME;
  } catch {
    return NO_HOME;
  }
}

/** Where results, parsed problems and what is built for each toolchain are kept. */
export function cacheRoot(): string {
  const { QUADRO_CACHE_DIR: chosen, XDG_CACHE_HOME: shared } = process.env;
  return resolve(chosen || join(shared || join(homeFolder(), '.cache'), 'quadro'));
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** With links followed, also for a file that is yet to be made. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const absolute = resolve(path);
  const folder = dirname(absolute);
  // On Windows, a drive that is not there is its own folder.
  return folder === absolute ? absolute : join(realPathOf(folder), basename(absolute));
}
