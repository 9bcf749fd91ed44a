import { type Change, regenerate, type Regenerated } from '../authoring/regen.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { counted, showInvisible } from '../model/text.ts';
import { isPackage, refusePackage } from '../problem/icpc/detect.ts';
import { locateProblem, problemIdOf, problemsUnder } from '../problem/locate.ts';
import { EXIT, explainFailure } from './exit.ts';
import { print } from './output.ts';

interface Options {
  check?: boolean;
  json?: boolean;
  debug?: boolean;
}

/** One entry of `--json`. */
interface Outcome extends Omit<Regenerated, 'testCount'> {
  problem: string;
  file: string | null;
  status: 'fresh' | 'stale' | 'updated' | 'failed';
  testCount: number | null;
  error: string | null;
}

const NAMES_SHOWN = 8;
const LABELS: Record<Change['kind'], { stale: string; updated: string }> = {
  added: { stale: 'not generated yet', updated: 'generated' },
  regenerated: { stale: 'generated differently now', updated: 'generated anew' },
  answered: { stale: 'without an answer', updated: 'given an answer' },
  corrected: { stale: 'with a wrong answer', updated: 'given a different answer' },
  removed: { stale: 'without a recipe', updated: 'removed' },
};

/** A fault in one problem stops no other. The exit status is that of the worst outcome. */
export async function run(problems: string[], options: Options): Promise<number> {
  const outcomes: Outcome[] = [];
  let status: number = EXIT.done;
  for (const name of problems.length > 0 ? problems : localProblems()) {
    let file: string | null = null;
    try {
      file = locateProblem(name);
      refusePackage(file, 'regen');
      const result = await regenerate(file, options);
      const changed = options.check ? 'stale' : 'updated';
      const state = result.changes.length > 0 ? changed : 'fresh';
      outcomes.push({ problem: problemIdOf(file), file, status: state, ...result, error: null });
      if (state === 'stale') status = Math.max(status, EXIT.didNotHold);
      if (!options.json) await print(showInvisible(describe(file, state, result)));
    } catch (error) {
      status = Math.max(status, explainFailure(error, options.debug ?? false));
      const problem = file === null ? name : problemIdOf(file);
      const nothing = { testCount: null, changes: [], written: [] };
      outcomes.push({ problem, file, status: 'failed', ...nothing, error: messageOf(error) });
    }
  }
  if (options.json) await print(`${JSON.stringify({ format: 1, problems: outcomes }, null, 2)}\n`);
  return status;
}

function localProblems(): string[] {
  const files = problemsUnder('problems').filter((file) => !isPackage(file));
  if (files.length > 0) return files;
  throw new InputError('there is no problem under ./problems', {
    mend: "Name a problem's YAML file or folder: judge regen PROBLEM",
  });
}

function describe(file: string, state: 'fresh' | 'stale' | 'updated', result: Regenerated): string {
  const total = counted(result.testCount, 'test');
  if (state === 'fresh') return `${file}: up to date (${total})\n`;
  const lines = Object.entries(LABELS).flatMap(([kind, label]) => {
    const names = result.changes
      .filter((change) => change.kind === kind)
      .map(({ group, test }) => `${group}/${test}`);
    if (names.length === 0) return [];
    // Each answer that no longer holds deserves a look, so none of those is left out.
    const shown = kind === 'corrected' ? names : names.slice(0, NAMES_SHOWN);
    const more = names.length > shown.length ? [`and ${names.length - shown.length} more`] : [];
    const heading = `  ${counted(names.length, 'test')} ${label[state]}:`;
    return [heading, ...[...shown, ...more].map((line) => `    ${line}`)];
  });
  const ending =
    state === 'stale'
      ? [`  To update it, run judge regen ${file}`]
      : result.written.filter((path) => path !== file).map((path) => `  wrote ${path}`);
  return `${[`${file}: ${state} (${total})`, ...lines, ...ending].join('\n')}\n`;
}
