import { spawnSync } from 'node:child_process';
import { matchesLockfile } from '../setup/npm-packages.js';
import { root } from '../setup/programs.js';

/** The settings of the npm that runs this script which would send another one astray. */
const MISLEADING = /^npm_config_(global|location|dry.run|json|allow.scripts|package.lock.*)$/i;

/** npm installs no dev dependencies for `npm pack`, or for an install from a folder. */
export function ensureBuildPackages() {
  if (matchesLockfile(root)) return;
  const npm = process.env.npm_execpath;
  const [program, ...start] = npm?.endsWith('npm-cli.js') ? [process.execPath, npm] : ['npm'];
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-audit'];
  const { status } = spawnSync(program, [...start, 'ci', ...flags, '--no-fund'], {
    cwd: root,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
    // Standard output is for what `npm pack` prints.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error(`The packages that build quadro-judge could not be installed in ${root}.`);
  process.exit(1);
}
