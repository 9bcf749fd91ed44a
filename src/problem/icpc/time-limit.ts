import type { Limits } from '../../model/problem.ts';

/** For a package that states none, and has no solution to derive one from. */
export const DEFAULT_TIME_LIMIT_MS = 2000;

export function withTime(space: Omit<Limits, 'cpuMs' | 'wallMs'>, cpuMs: number): Limits {
  const { memoryKiB, outputBytes } = space;
  return { cpuMs, wallMs: 3 * cpuMs + 1000, memoryKiB, outputBytes };
}

/** The least multiple of the resolution that leaves the slowest solution its margin. */
export function derivedLimitMs(
  slowestMs: number,
  { multiplier, resolutionMs }: { multiplier: number; resolutionMs: number },
): number {
  return Math.max(1, Math.ceil((slowestMs * multiplier) / resolutionMs - 1e-9)) * resolutionMs;
}
