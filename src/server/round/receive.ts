import { clockTime } from '../../contest/clock.ts';
import type { Submission } from '../../model/submission.ts';
import { Refusal } from '../refusal.ts';
import type { Received } from '../store/submissions.ts';
import { enqueue } from './judging.ts';
import { phaseOf } from './repaired.ts';
import { enact, problemOf, type Round, submissionOf, submissionsOf, teamOf } from './round.ts';
import { readUpload, type Upload } from './upload.ts';

interface Delivery extends Upload {
  team: string;
  problem: string;
}

/** Takes a team's submission, whose last byte has just arrived. On return it is on disk. */
export async function receive(round: Round, delivery: Delivery): Promise<Received> {
  const submittedAt = Date.now();
  const phase = phaseOf(round.contest, submittedAt);
  if (phase !== 'running') {
    throw new Refusal(403, `The round ${phase === 'over' ? 'is over' : 'has not started'}.`);
  }
  const submission = store(round, delivery, await read(round, delivery), submittedAt);
  enqueue(round, submission);
  round.events.emit('change', { team: submission.team });
  return submission;
}

/** Takes a submission from the jury as if its team had sent it `timeMs` into the round. */
export async function enter(
  round: Round,
  delivery: Delivery,
  timeMs: number,
  reason: string,
): Promise<number> {
  const program = await read(round, delivery);
  const { startMs, durationMs } = round.contest;
  const elapsedMs = Date.now() - startMs;
  if (elapsedMs < 0) throw new Refusal(409, 'The round has not started.');
  if (timeMs > elapsedMs || timeMs >= durationMs) {
    const latest = clockTime(Math.floor(Math.min(elapsedMs, durationMs - 1) / 1000) * 1000);
    throw new Refusal(400, `The time must be from 0:00:00 to ${latest}.`);
  }
  const { submission: id } = enact(round, { team: delivery.team }, () => {
    const submission = store(round, delivery, program, startMs + timeMs).id;
    return { kind: 'enter-submission', submission, reason };
  });
  enqueue(round, submissionOf(round, String(id)));
  return id;
}

function read(round: Round, delivery: Delivery): Promise<Submission> {
  const { disqualified } = teamOf(round, delivery.team);
  if (disqualified !== null) throw new Refusal(403, `The team is disqualified: ${disqualified}`);
  const { label, problem, withdrawn } = problemOf(round, delivery.problem);
  if (withdrawn !== null) throw new Refusal(403, `Problem ${label} is withdrawn: ${withdrawn}`);
  return readUpload(delivery, problem, round.briefings.get(label)?.languages ?? []);
}

function store(
  round: Round,
  { team, problem: written }: Delivery,
  { language, files, notes }: Submission,
  receivedAt: number,
): Received {
  const problem = problemOf(round, written).label;
  // In an export, rows of one team, problem and time would be the files of one submission.
  const taken = submissionsOf(round, team).map((each) => each.submittedAt);
  let submittedAt = receivedAt;
  while (taken.includes(submittedAt)) submittedAt++;
  return round.store.submissions.add({ team, problem, language, submittedAt }, { files, notes });
}
