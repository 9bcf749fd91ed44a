import type { Command, Files } from '../../sandbox/sandbox.ts';
import { inBox } from '../compiler.ts';
import type { BuildJob, Toolchain } from '../language.ts';
import checkpointSource from './judge_checkpoint.py?raw';
import { asUtf8 } from './source.ts';

/** A driver's files by name, its script first. They hold nothing of a problem or a submission. */
export function driverFiles(sources: Record<string, string>): Files {
  return new Map([...Object.entries(sources), ['judge_checkpoint.py', checkpointSource]]);
}

export function withDriver(
  sources: BuildJob['sources'],
  driver: Files,
): Map<string, string | Uint8Array> {
  return new Map([...[...sources].map(([path, text]) => [path, asUtf8(text)] as const), ...driver]);
}

export function driverCommand({ program }: Toolchain, driver: Files, args: string[]): Command {
  const [script = ''] = driver.keys();
  const start = [program, '-s', '-B', '-X', 'utf8', inBox(script)];
  return {
    argv: [...start, ...args],
    // The order of a set is then the same in every run, and so is the verdict.
    env: { PYTHONHASHSEED: '0', OPENBLAS_NUM_THREADS: '1' },
    clean: { argv: start, files: driver },
  };
}
