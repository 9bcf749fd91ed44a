import fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { openCacheStore } from '../files/cache-store.ts';
import { hashOf } from '../files/hash.ts';
import { JudgeError, messageOf } from '../model/errors.ts';
import { fileIdentity, installCommand, programsNamed } from '../sandbox/programs.ts';
import { isReachable } from '../sandbox/user.ts';
import { needsSandbox } from './defined/flags.ts';
import type { Installation, Language, Toolchain } from './language.ts';

const CACHE_BYTES = 1024 * 1024;
const PROBE_TIMEOUT_MS = 60_000;
const HOUR_MS = 3_600_000;

/** The first installation on `PATH` that works, and that a sandbox, if there is one, can reach. */
export async function findToolchain(language: Language, sandboxed: boolean): Promise<Toolchain> {
  if (!sandboxed && needsSandbox(language)) {
    const cause = `Without the sandbox, a problem may not choose the commands of ${language.title}.`;
    throw new JudgeError(
      `${cause} If you trust them, copy them to a file for --languages.`,
      'no-sandbox',
    );
  }
  const { program, preferred, packages } = language.toolchain;
  const candidates = [...(preferred === undefined ? [] : [preferred]), ...programsNamed(program)];
  let cause = `${program} is not installed`;
  for (const path of candidates) {
    if (basename(fs.realpathSync(path)) === 'ccache') continue;
    try {
      if (sandboxed) refuseUnreachable(path);
      const toolchain = await probeOnce(language, path);
      if (sandboxed) refuseUnreachable(toolchain.program);
      return toolchain;
    } catch (error) {
      cause = `${path} cannot be used (${messageOf(error).split('\n')[0] ?? ''})`;
    }
  }
  const mend =
    packages.length > 0
      ? `Install it with: ${installCommand(packages)}`
      : (language.toolchain.mend ?? '');
  throw new JudgeError(
    `${language.title} cannot be judged: ${cause}. ${mend}`,
    'missing-toolchain',
  );
}

function refuseUnreachable(path: string): void {
  if (!isReachable(path)) throw new Error('only root can reach it, and sandboxes run as nobody');
}

async function probeOnce(language: Language, path: string): Promise<Toolchain> {
  const cache = openCacheStore<Toolchain>('toolchains', CACHE_BYTES);
  const key = hashOf(
    BUILD_ID,
    language.id,
    language.settings,
    path,
    fileIdentity(path),
    shimSettings(path),
  );
  const known = cache.get(key);
  if (known && known.identity === identityOf(language, known)) return known;

  const { execa } = await import('execa');
  const installation = await language.toolchain.probe(path, async (program = '', ...args) => {
    const options = {
      all: true,
      stdin: 'ignore',
      timeout: PROBE_TIMEOUT_MS,
      env: { LC_ALL: 'C.UTF-8' },
    } as const;
    const { stdout, all } = await execa(program, args, options);
    return stdout === '' ? all : stdout;
  });
  const toolchain = {
    ...installation,
    identity: identityOf(language, installation),
    visible: visibleFor(installation),
  };
  cache.set(key, toolchain);
  return toolchain;
}

/** Where a version manager's shim leads can change while the shim does not. */
function shimSettings(path: string): unknown {
  if (!path.includes('/shims/')) return null;
  const chosen = Object.entries(process.env).filter(([name]) => name.endsWith('_VERSION'));
  return [chosen, process.cwd(), Math.floor(Date.now() / HOUR_MS)];
}

function identityOf(
  { settings }: Language,
  { version, program, helpers = {} }: Installation,
): string {
  return hashOf(version, settings, [program, ...Object.values(helpers)].map(fileIdentity));
}

/** A prefix of its own, as conda and nvm give, is shown whole; of a shared one, only the software. */
function visibleFor({ program, folders = [] }: Installation): string[] {
  const folder = dirname(program);
  const prefix = basename(folder) === 'bin' ? dirname(folder) : folder;
  const shared = ['/', '/usr', '/usr/local', '/opt', '/tmp', homedir(), join(homedir(), '.local')];
  const software = (path: string): string[] =>
    shared.includes(path)
      ? ['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => join(path, name))
      : [path];
  return [program, ...[prefix, ...folders].flatMap(software)];
}
