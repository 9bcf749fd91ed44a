import type { Verification } from '../authoring/verify/result.ts';
import { verifyProblem } from '../authoring/verify/verify.ts';
import { showVerification } from '../authoring/verify/view.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { locateProblem, problemIdOf, problemsUnder } from '../problem/locate.ts';
import { render } from '../report/terminal/layout.ts';
import { EXIT, explainFailure } from './exit.ts';
import type { JudgingFlags } from './flags.ts';
import { Interruption, interruptibly } from './interrupt.ts';
import { announce, print, wantsColour } from './output.ts';
import { openProgress } from './progress.ts';

/** One entry of `--json`. A problem that cannot be read has `failed`, with an `error`. */
interface Outcome extends Omit<Verification, 'status' | 'file'> {
  file: string | null;
  status: Verification['status'] | 'failed';
  error: string | null;
}

const EXITS = { sound: EXIT.done, unsound: EXIT.didNotHold, 'not-judged': EXIT.notJudged };

/** A fault in one problem stops no other. The exit status is that of the worst outcome. */
export async function run(
  names: string[],
  flags: JudgingFlags & { debug?: boolean },
): Promise<number> {
  const outcomes: Outcome[] = [];
  let status: number = EXIT.done;
  for (const name of names.length > 0 ? names : localProblems()) {
    let file: string | null = null;
    try {
      file = locateProblem(name);
      const verification = await verifyWithProgress(file, flags);
      outcomes.push({ ...verification, error: null });
      status = Math.max(status, EXITS[verification.status]);
      if (flags.json) continue;
      const text = render(showVerification(verification), wantsColour());
      await print(outcomes.length > 1 ? `\n${text}` : text);
    } catch (error) {
      if (error instanceof Interruption) throw error;
      status = Math.max(status, explainFailure(error, flags.debug ?? false));
      const problem = file === null ? name : problemIdOf(file);
      const nothing = { checks: [], solutions: [], timeLimit: null };
      outcomes.push({ problem, file, status: 'failed', ...nothing, error: messageOf(error) });
    }
  }
  const unproved = outcomes.filter((each) => each.status !== 'sound').map((each) => each.problem);
  if (flags.json) await print(`${JSON.stringify({ format: 1, problems: outcomes }, null, 2)}\n`);
  else if (outcomes.length > 1) {
    const count = `${outcomes.length - unproved.length} of ${outcomes.length} problems are sound`;
    const rest = unproved.length > 0 ? `; see ${unproved.join(', ')}` : '';
    await print(`\n${render([[[`${count}${rest}.`]]], false)}`);
  }
  return status;
}

async function verifyWithProgress(file: string, flags: JudgingFlags): Promise<Verification> {
  const progress = await openProgress();
  try {
    return await interruptibly((signal) =>
      verifyProblem(file, { ...flags, signal, onProgress: progress.update, onTiming: announce }),
    );
  } finally {
    progress.stop();
  }
}

function localProblems(): string[] {
  const files = problemsUnder('problems');
  if (files.length > 0) return files;
  throw new InputError('there is no problem under ./problems', {
    mend: "Name a problem's YAML file or folder: judge verify PROBLEM",
  });
}
