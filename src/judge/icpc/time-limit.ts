import { openCacheStore } from '../../files/cache-store.ts';
import { hashOf } from '../../files/hash.ts';
import { languagesOf } from '../../languages/registry.ts';
import type { IcpcRules, IcpcTimeLimit, TimedSolution } from '../../model/icpc.ts';
import type { Problem } from '../../model/problem.ts';
import type { SubmissionResult } from '../../model/result.ts';
import { formatMs } from '../../model/units.ts';
import { LACKS, submissionOf } from '../../problem/icpc/program-language.ts';
import { DEFAULT_TIME_LIMIT_MS, derivedLimitMs, withTime } from '../../problem/icpc/time-limit.ts';
import type { Judge } from '../judge.ts';
import { timingProbe } from './probe.ts';

const CACHE_BYTES = 16 * 1024 * 1024;
/** Of the stored times. They outlive the judge's own version, so that an upgrade moves no limit. */
const FORMAT = 1;
/** What a solution gets for each test while it is being timed. */
const TIMING_LIMIT_MS = 20_000;
const LACKING = ['missing-toolchain', 'unsuited-language'];

/** Its slowest test; or, in words that follow its name, why it has no say or could not be judged. */
type Timing = { cpuMs: number } | { leftOut: string } | { fault: string; detail?: string };
type Open = Extract<IcpcTimeLimit, { state: 'open' }>;

/**
 * Gives a package that states no time limit the one that its solutions call for. The problem is
 * changed in place, so that every contest, assignment and page that holds it has the same limit.
 * A solution is timed once, whatever `--no-cache` says: a limit must not move between runs.
 */
export async function settleTimeLimit(
  problem: Problem,
  judge: Pick<Judge, 'judge'>,
): Promise<void> {
  const rules = problem.icpc;
  if (rules?.timeLimit.state !== 'open') return;
  const open = rules.timeLimit;
  const timings = await Promise.all(
    open.solutions.map((each) => timingOf(problem, rules, each, judge)),
  );
  if (problem.icpc !== rules) return;

  const named = timings.map((timing, at) => ({
    ...timing,
    path: open.solutions[at]?.program.path ?? '',
  }));
  const [failed] = named.filter((each) => 'fault' in each);
  const [slowest] = named.filter((each) => 'cpuMs' in each).sort((a, b) => b.cpuMs - a.cpuMs);
  const cpuMs = slowest ? derivedLimitMs(slowest.cpuMs, open) : DEFAULT_TIME_LIMIT_MS;
  const timeLimit: IcpcTimeLimit = failed
    ? { state: 'failed', reason: `The solution that sets it could not be judged: ${failed.fault}` }
    : { state: 'settled', origin: originOf(cpuMs, open, slowest) };
  const notes = [
    ...leftOutNotes(named.filter((each) => 'leftOut' in each)),
    ...(failed
      ? [`No time limit could be derived from ${failed.path}. ${failed.detail ?? ''}`]
      : []),
  ];
  problem.limits = withTime(problem.limits, cpuMs);
  problem.hash = hashOf(problem.hash, cpuMs, timeLimit.state);
  problem.icpc = { ...rules, timeLimit, notes: [...rules.notes, ...notes] };
}

function originOf(
  cpuMs: number,
  { multiplier }: Open,
  slowest?: { path: string; cpuMs: number },
): string {
  const start = `The time limit of ${formatMs(cpuMs)} is`;
  return slowest
    ? `${start} ${multiplier} times the ${formatMs(slowest.cpuMs)} of ${slowest.path}, rounded up.`
    : `${start} the default: the package states none, and has no accepted solution that can be timed.`;
}

function leftOutNotes(all: { path: string; leftOut: string }[]): string[] {
  const isLacking = ({ leftOut }: { leftOut: string }): boolean => leftOut.startsWith(LACKS);
  const names = all.filter(isLacking).map(({ path }) => path.replace('submissions/', ''));
  return [
    ...(names.length > 0
      ? [`Left out of the time limit, as this judge lacks the language: ${names.join(', ')}.`]
      : []),
    ...all
      .filter((each) => !isLacking(each))
      .map(({ path, leftOut }) => `Left out of the time limit: ${path} ${leftOut}.`),
  ];
}

async function timingOf(
  problem: Problem,
  rules: IcpcRules,
  solution: TimedSolution,
  judge: Pick<Judge, 'judge'>,
): Promise<Timing> {
  const submission = submissionOf(solution.program, languagesOf(problem));
  if (typeof submission === 'string') return { leftOut: submission };
  const wanted = solution.tests && new Set(solution.tests);
  const tests = problem.groups
    .flatMap((group) => group.tests)
    .filter(({ icpc }) => wanted?.has(icpc?.path ?? '') ?? true);
  const { validators, interactive, included } = rules;
  const store = openCacheStore<Timing>('time-limits', CACHE_BYTES);
  const key = hashOf(
    FORMAT,
    solution,
    problem.languages?.[submission.language],
    [problem.limits.memoryKiB, problem.limits.outputBytes, validators, interactive, included],
    tests.map(({ hash }) => hash),
  );
  const known = store.get(key);
  if (known) return known;

  const result = await judge.judge(timingProbe(problem, rules, tests, TIMING_LIMIT_MS), submission);
  const timing = readTiming(result, solution);
  if (!('cpuMs' in timing) && result.verdict !== 'TLE') return timing;
  // If another run has timed it meanwhile, the two must still agree.
  const first = store.get(key) ?? timing;
  store.set(key, first);
  return first;
}

function readTiming(
  { verdict, notes, tests }: SubmissionResult,
  { mustPass }: TimedSolution,
): Timing {
  const [note] = notes;
  if (verdict === 'JE') {
    if (note && LACKING.includes(note.code)) return { leftOut: LACKS };
    if (note?.code === 'ambiguous-entry')
      return { leftOut: 'has several files that could be its entry' };
    return {
      fault: note?.message ?? '',
      detail: tests.find((test) => test.verdict === 'JE')?.message || note?.message,
    };
  }
  if (verdict === 'CE') return { leftOut: 'does not compile' };
  const failed = tests.find(
    (test) => test.verdict === 'TLE' || (mustPass && test.verdict !== 'AC'),
  );
  if (failed?.verdict === 'TLE')
    return { leftOut: `is too slow even for ${formatMs(TIMING_LIMIT_MS)}, on ${failed.name}` };
  if (failed) return { leftOut: `gets ${failed.verdict} on ${failed.name}` };
  return { cpuMs: tests.reduce((most, { cpuMs }) => Math.max(most, cpuMs ?? 0), 0) };
}
