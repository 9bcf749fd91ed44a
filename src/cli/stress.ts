import { randomInt } from 'node:crypto';
import { addTests, refuseInstalled } from '../authoring/stress/add-tests.ts';
import { stress, type StressOptions } from '../authoring/stress/stress.ts';
import { parseDurationMs } from '../files/quantities.ts';
import { ownFiles } from '../grade/own-files.ts';
import { InputError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import type { StressReport } from '../model/stress.ts';
import { counted } from '../model/text.ts';
import { formatMs } from '../model/units.ts';
import { refusePackage } from '../problem/icpc/detect.ts';
import { withLanguages } from '../problem/languages/apply.ts';
import { loadProblem } from '../problem/load.ts';
import { inertJson } from '../report/json.ts';
import { commandLine } from '../report/terminal/command-line.ts';
import { type Line, render, styled } from '../report/terminal/layout.ts';
import { stressConclusion, stressSummary } from '../report/terminal/stress.ts';
import { EXIT } from './exit.ts';
import type { JudgingFlags } from './flags.ts';
import { interruptibly } from './interrupt.ts';
import { print, wantsColour } from './output.ts';
import { openProgress } from './progress.ts';

interface Flags extends JudgingFlags {
  time: string;
  seed?: string;
  add?: boolean;
  group?: string;
}

const DEFAULT_TIME_MS = 10_000;
const TICK_MS = 15_000;
const MAX_TIME_MS = 24 * 3_600_000;

export async function run(name: string, files: string[], flags: Flags): Promise<number> {
  const [seed, timeMs] = [seedOf(flags.seed), timeOf(flags.time)];
  const written = await loadProblem(name);
  refusePackage(written.file, 'stress');
  const problem = await withLanguages(written, flags.languages);
  if (flags.add) refuseInstalled(problem);

  const progress = await openProgress();
  let ticker: NodeJS.Timeout | undefined;
  const stopProgress = (): void => {
    progress.stop();
    clearInterval(ticker);
  };
  const onStage: StressOptions['onStage'] = (stage, programs) => {
    const whose = counted(programs, 'program');
    const lines = {
      search: `Stressing ${whose} for ${formatMs(timeMs)} with seed ${seed}`,
      shrink: `Shrinking ${counted(programs, 'failing input')}`,
      compare: `Running ${whose} on the inputs found`,
    };
    stopProgress();
    process.stderr.write(`${lines[stage]}\n`);
    if (stage === 'search') ticker = tickAgainst(timeMs);
  };
  const options = { ...flags, seed, timeMs, isOwn: ownFiles(problem, flags.languages), onStage };
  const { report, isClass } = await interruptibly((signal) =>
    stress(problem, files, { ...options, signal, onProgress: progress.update }),
  ).finally(stopProgress);

  try {
    if (flags.add) report.tests = await interruptibly(() => addTests(written, report.tests));
  } finally {
    // What was found is shown even if it could not be written.
    const blocks = (): Line[][] => [
      ...stressSummary(report, isClass),
      [...stressConclusion(report), ...nextSteps(problem, report, [name, ...files], flags)],
    ];
    await print(flags.json ? `${inertJson(report)}\n` : render(blocks(), wantsColour()));
  }
  return exitStatus(report, isClass);
}

function tickAgainst(timeMs: number): NodeJS.Timeout {
  let spentMs = 0;
  return setInterval(() => {
    process.stderr.write(`Searched for ${formatMs((spentMs += TICK_MS))} of ${formatMs(timeMs)}\n`);
  }, TICK_MS);
}

function exitStatus({ submissions }: StressReport, isClass: boolean): number {
  if (submissions.some(({ verdict, error }) => error !== null && verdict !== 'CE')) {
    return EXIT.notJudged;
  }
  const isWrong = submissions.some(
    ({ status }) => status === 'lucky' || (status === 'rejected' && !isClass),
  );
  return isWrong ? EXIT.didNotHold : EXIT.done;
}

function nextSteps(problem: Problem, report: StressReport, named: string[], flags: Flags): Line[] {
  const { seed, timeMs, tests } = report;
  const added = tests.filter(({ status }) => status === 'added');
  const fresh = tests.filter(({ status }) => status !== 'stored');
  const unscored = problem.groups.filter(
    ({ name, points }) => points === 0 && fresh.some(({ group }) => group === name),
  );
  const warnings = unscored.map(({ name }) => [
    styled('yellow', `The group ${name} earns no points, so a test there changes only verdicts.`),
  ]);
  if (added.length > 0) {
    return [
      ...warnings,
      [`Wrote ${counted(added.length, 'test')} into ${problem.file} (seed ${seed}).`],
    ];
  }
  const again = [
    ...['stress', ...named, '--seed', String(seed)],
    ...(timeMs === DEFAULT_TIME_MS ? [] : ['--time', flags.time]),
    ...(flags.group === undefined ? [] : ['--group', flags.group]),
    ...(flags.languages === undefined ? [] : ['--languages', flags.languages]),
    ...(flags.embedded ? ['--embedded'] : []),
    ...(flags.cold ? ['--cold'] : []),
    ...(flags.sandbox ? [] : ['--no-sandbox']),
  ];
  return [
    ...warnings,
    [styled('dim', 'To repeat it: '), commandLine(again)],
    ...(fresh.length > 0 && !flags.add
      ? [[styled('dim', 'With --add, that writes the new tests into the problem.')]]
      : []),
  ];
}

function seedOf(text: string | undefined): number {
  if (text === undefined) return randomInt(1_000_000);
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const cause = `expected a whole number of up to 15 digits, got "${text}"`;
  throw new InputError(cause, {
    key: '--seed',
    mend: 'Give the seed that an earlier run printed.',
  });
}

function timeOf(text: string): number {
  const timeMs = parseDurationMs(/^[\d.]+$/.test(text) ? `${text}s` : text) ?? 0;
  if (timeMs > 0 && timeMs <= MAX_TIME_MS) return timeMs;
  const cause = `expected a time from 1ms to 24h, got "${text}"`;
  throw new InputError(cause, { key: '--time', mend: 'Write one such as 30s or 5m.' });
}
