// Which of the host's folders a toolchain's sandboxes are shown.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { homeFolder, isWithin } from '../files/locations.ts';
import type { Installation } from './language.ts';

const SOFTWARE = ['bin', 'lib', 'lib64', 'libexec', 'include'];
/** What a prefix of one toolchain's own has besides: Java's settings, Erlang's runtime, GCC's sysroot. */
const OWN_PARTS = /^(?:share|conf|releases|erts-.+|.+-linux-.+)$/;

/**
 * Of a prefix that much else shares, only the software is shown. Nearly so for one in a home or of
 * conda's, where tokens and other environments lie beside the software. Any other is shown whole.
 */
export function visibleFor({ program, folders = [] }: Installation): string[] {
  const folder = dirname(program);
  const prefix = basename(folder) === 'bin' ? dirname(folder) : folder;
  // A lone program in a home may have been left anywhere, such as among the downloads.
  const isLone = prefix === folder && isInHome(folder);
  return [program, ...[...(isLone ? [] : [prefix]), ...folders].flatMap(partsOf)];
}

function partsOf(path: string): string[] {
  const has = (name: string): boolean => fs.existsSync(join(path, name));
  const inside = (names: string[]): string[] => names.map((name) => join(path, name));
  if (isShared(path)) return inside(SOFTWARE);
  if (!has('conda-meta') && !(isInHome(path) && has('bin'))) return [path];
  return inside([...SOFTWARE, ...fs.readdirSync(path).filter((name) => OWN_PARTS.test(name))]);
}

function isShared(path: string): boolean {
  const home = basename(path) === '.local' ? dirname(path) : path;
  const system = ['/', '/usr', '/usr/local', '/opt', '/tmp', '/home'];
  return system.includes(path) || homes().includes(home) || dirname(home) === '/home';
}

function isInHome(path: string): boolean {
  return [...homes(), '/home'].some((home) => home !== '/' && isWithin(path, home));
}

function homes(): string[] {
  return [
    '/root',
    homeFolder(),
    ...(fs.existsSync(homeFolder()) ? [fs.realpathSync(homeFolder())] : []),
  ];
}
