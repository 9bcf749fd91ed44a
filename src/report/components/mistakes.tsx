import type { FC } from 'hono/jsx';
import type { SubmissionResult, TestSummary } from '../../model/result.ts';
import { clip, counted, showInvisible } from '../../model/text.ts';
import { causeOf, countVerdicts } from '../findings.ts';
import { languageTitle } from '../language-title.ts';
import type { Mistake } from '../overview/statistics.ts';
import { inertName, listed, testTitle } from '../wording.ts';
import { CounterexampleView } from './failure.tsx';
import { VerdictBadge } from './verdict.tsx';

const MAX_UNFOLDED = 6;
const MAX_GROUPS = 100;
const MAX_NAMES = 40;
const MAX_TESTS = 6;
const MAX_CAUSES = 5;
const MAX_CAUSE_LENGTH = 200;

interface MistakesProps {
  mistakes: Mistake[];
  tests: TestSummary[];
  nameOf: (submission: SubmissionResult) => string;
}

export const Mistakes: FC<MistakesProps> = ({ mistakes, ...context }) => {
  const list = (some: Mistake[]): ReturnType<FC> => (
    <div class="mistakes">
      {some.map((mistake) => (
        <MistakeView mistake={mistake} {...context} />
      ))}
    </div>
  );
  const rest = mistakes.slice(MAX_UNFOLDED);
  return (
    <>
      {list(mistakes.slice(0, MAX_UNFOLDED))}
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, 'more group')}</summary>
          {list(mistakes.slice(MAX_UNFOLDED, MAX_GROUPS))}
          {mistakes.length > MAX_GROUPS && (
            <p class="quiet">Only the {MAX_GROUPS} largest are shown.</p>
          )}
        </details>
      )}
    </>
  );
};

const MistakeView: FC<Omit<MistakesProps, 'mistakes'> & { mistake: Mistake }> = ({
  mistake: { failed, submissions, smallest },
  tests,
  nameOf,
}) => {
  const whose = (each: SubmissionResult): string =>
    `${inertName(nameOf(each))} (${languageTitle(each.language)})`;
  const titles = failed.flatMap((at) => tests[at] ?? []).map(testTitle);
  const howMany = counted(failed.length, 'test');
  const fail =
    submissions.length === 1
      ? `fails ${howMany}`
      : `fail the same ${failed.length === 1 ? 'test' : howMany}`;
  const causes = [
    ...new Set(submissions.map((each) => clip(causeOf(each), MAX_CAUSE_LENGTH))),
  ].slice(0, MAX_CAUSES);
  const wasSearched = submissions.some(({ counterexample }) => counterexample);
  return (
    <article class="mistake">
      <h4>
        {counted(submissions.length, 'submission')} {failed.length === 0 ? 'did not compile' : fail}{' '}
        {countVerdicts(submissions).map(([verdict]) => (
          <VerdictBadge verdict={verdict} />
        ))}
      </h4>
      <p>{listed(submissions.map(whose), MAX_NAMES)}</p>
      {failed.length > 0 && <p class="quiet">{inertName(listed(titles, MAX_TESTS))}</p>}
      {!smallest && causes.map((cause) => <p class="remark error">{showInvisible(cause)}</p>)}
      {smallest && (
        <CounterexampleView
          example={smallest.example}
          inputLabel={`Input for ${whose(smallest.of)}`}
        />
      )}
      {!smallest && wasSearched && <p class="quiet">No small failing input was found.</p>}
    </article>
  );
};
