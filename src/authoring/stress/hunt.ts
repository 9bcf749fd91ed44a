// Every subject meets the seed's inputs in the same order, and the earliest that it fails is its
// finding. The clock and the cores only decide how far it gets, so the seed reproduces a finding.
import { hashOf } from '../../files/hash.ts';
import type { Questions } from '../../judge/feedback/questions.ts';
import type { Test } from '../../model/problem.ts';
import type { Input } from '../../model/values.ts';
import { referenceInput } from '../../problem/reference-runner.ts';
import { onInput, type Subject, unlessFaulty } from './subject.ts';

export const MAX_FAULTS = 3;
/** So many inputs in a row that are repeats or not valid show that the generator has no more. */
const MAX_BARREN = 5000;
/** Some generators give mostly inputs that `validate` refuses. */
const MIN_OFFERED = 100;
const MAX_REMEMBERED = 500_000;
/** With more subjects than this for each core, idle cores at the end cost less than extra turns. */
const MAX_SPLIT_PER_JOB = 8;

export interface Supply {
  questions: Questions;
  /** The generator's options, repeated for as long as there is time. */
  round: Input[];
}

/** How to share a budget equally, with all cores busy to the end. */
export function shareOut(
  subjects: number,
  jobs: number,
  budgetMs: number,
): { turnsEach: number; turnMs: number } {
  let turnsEach = 1;
  while (subjects < MAX_SPLIT_PER_JOB * jobs && (turnsEach * subjects) % jobs !== 0) turnsEach++;
  return { turnsEach, turnMs: budgetMs / Math.ceil((turnsEach * subjects) / jobs) };
}

/** Runs each subject on generated inputs for its share of the time, and sets its `first`. */
export async function hunt(
  subjects: Subject[],
  supply: Supply,
  jobs: number,
  budgetMs: number,
): Promise<void> {
  const { turnsEach, turnMs } = shareOut(subjects.length, jobs, budgetMs);
  const turns = subjects.map((subject) => turnTaker(subject, supply, turnMs));
  await Promise.all(Array.from({ length: turnsEach }, () => turns.map((take) => take())).flat());
}

/** A subject's turns go on from each other, and may run side by side. */
function turnTaker(subject: Subject, supply: Supply, turnMs: number): () => Promise<void> {
  const inputs = inputsFor(subject, supply);
  let earliest = Infinity;
  const isOver = (): boolean => earliest < Infinity || subject.faults.length >= MAX_FAULTS;

  const search: Parameters<Subject['withProbe']>[0] = async (run) => {
    let endMs = Infinity;
    while (!isOver() && performance.now() < endMs) {
      const { done, value } = await inputs.next();
      if (done) return;
      const { index, test } = value;
      if (test) {
        const where = (): string => onInput(referenceInput(test));
        const failure = await unlessFaulty(subject, where, async () => {
          const { verdict } = await run(test);
          subject.tried++;
          return verdict === 'AC' ? undefined : subject.confirm(test);
        });
        if (failure && index < earliest) [earliest, subject.first] = [index, failure];
      }
      // The clock starts once the program is built and loaded, so that no subject goes untried.
      // After a whole round with nothing to run, it starts all the same.
      const hasBegun = subject.tried > 0 || index >= Math.max(supply.round.length, MIN_OFFERED);
      if (endMs === Infinity && hasBegun) endMs = performance.now() + turnMs;
    }
  };
  return async () => {
    await subject.trial.engine.scheduler.inSlot(() => subject.withProbe(search));
  };
}

/** The seed's inputs in order, each with its test unless it is a repeat or cannot be used. */
async function* inputsFor(
  subject: Subject,
  { questions, round }: Supply,
): AsyncGenerator<{ index: number; test: Test | undefined }, void> {
  const seen = new Set<string>();
  for (let index = 0, barren = 0; barren < MAX_BARREN; index++) {
    subject.trial.engine.refuseIfClosed();
    const options = round[index % round.length] ?? {};
    let input: Input | undefined;
    const where = (): string =>
      input ? onInput(input) : `with the options ${JSON.stringify(options)}`;
    const test = await unlessFaulty(subject, where, async () => {
      input = await questions.generate(index, options);
      const key = hashOf(input);
      if (seen.has(key)) return undefined;
      if (seen.size >= MAX_REMEMBERED) seen.clear();
      seen.add(key);
      return questions.testOf(input);
    });
    const isUsable = test !== undefined && subject.canAnswer(test);
    barren = isUsable ? 0 : barren + 1;
    yield { index, test: isUsable ? test : undefined };
  }
}
