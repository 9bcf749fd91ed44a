import { hashOf } from '../files/hash.ts';
import type { Cell, Standing, Standings } from '../model/contest-standings.ts';
import type { Contest } from '../model/contest.ts';
import { clockTime, MINUTE_MS } from './clock.ts';

const IDENTIFIER = /^\w([\w.-]{0,34}[\w-])?$/;

/** The scoreboard object of the CLICS Contest API, version 2026-01. */
interface ClicsScoreboard {
  time: string;
  contest_time: string;
  state: Record<
    'started' | 'frozen' | 'ended' | 'thawed' | 'finalized' | 'end_of_updates',
    string | null
  >;
  rows: {
    rank: number;
    team_id: string;
    score: ({ num_solved: number; total_time: string } | { score: number }) & {
      time: string | null;
    };
    problems: ClicsCell[];
  }[];
}

type ClicsCell = { problem_id: string; num_judged: number; num_pending: number; time?: string } & (
  { solved: boolean } | { score: number }
);

/**
 * @param moment.nowMs Since the epoch: when the board is drawn.
 * @param moment.thawedMs Since the epoch: when the jury lifted the freeze, if it has.
 */
export function clicsScoreboard(
  { startMs, durationMs, freezeMs }: Contest,
  { rules, rows }: Standings,
  { nowMs, thawedMs = null }: { nowMs: number; thawedMs?: number | null },
): ClicsScoreboard {
  const endMs = startMs + durationMs;
  const ifPast = (atMs: number | null): string | null =>
    atMs !== null && atMs <= nowMs ? new Date(atMs).toISOString() : null;
  // CLICS wants milliseconds in every relative time or in none.
  const elapsedMs = Math.floor((nowMs - startMs) / 1000) * 1000;
  return {
    time: new Date(nowMs).toISOString(),
    contest_time: (elapsedMs < 0 ? '-' : '') + clockTime(Math.abs(elapsedMs)),
    state: {
      started: ifPast(startMs),
      frozen: ifPast(freezeMs > 0 ? endMs - freezeMs : null),
      ended: ifPast(endMs),
      thawed: ifPast(freezeMs > 0 ? thawedMs : null),
      finalized: null,
      end_of_updates: null,
    },
    rows: rows.map((row) => ({
      rank: row.rank,
      team_id: identifierOf(row.team),
      score: scoreOf(rules, row),
      problems: row.problems.map((cell) => cellOf(rules, cell)),
    })),
  };
}

function scoreOf(rules: Contest['rules'], row: Standing): ClicsScoreboard['rows'][0]['score'] {
  const time = row.lastMinute === null ? null : minutes(row.lastMinute);
  if (rules === 'ioi') return { score: row.score, time };
  return { num_solved: row.solved, total_time: minutes(row.penalty), time };
}

function cellOf(rules: Contest['rules'], cell: Cell): ClicsCell {
  return {
    problem_id: cell.label,
    num_judged: cell.attempts + cell.compileErrors,
    num_pending: cell.pending,
    ...(rules === 'ioi' ? { score: cell.score } : { solved: cell.solved }),
    ...(cell.minute !== null && cell.score > 0 && { time: minutes(cell.minute) }),
  };
}

/** An id that CLICS would refuse keeps what it can, and a hash tells it from its lookalikes. */
function identifierOf(id: string): string {
  if (IDENTIFIER.test(id)) return id;
  const letters = id.normalize('NFD').replace(/\p{M}/gu, '').replace(/\W+/g, '_');
  return `${letters.slice(0, 27)}-${hashOf(id).slice(0, 8)}`;
}

function minutes(count: number): string {
  return clockTime(count * MINUTE_MS);
}
