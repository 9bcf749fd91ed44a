import type { Command, Files } from '../../sandbox/sandbox.ts';
import { inBox } from '../compiler.ts';
import type { Toolchain } from '../language.ts';
import checkpointSource from './judge_checkpoint.py?raw';

/** A driver's files by name, its script first. They hold nothing of a problem or a submission. */
export function driverFiles(sources: Record<string, string>): Files {
  return new Map([...Object.entries(sources), ['judge_checkpoint.py', checkpointSource]]);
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
