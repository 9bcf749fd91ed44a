// Memory that the two threads share, so that the watcher needs nothing from a thread that is busy.
import type { Limits } from '../../../../model/problem.ts';
import { TIME_FACTOR } from '../allowance.ts';
import type { Output } from '../protocol.ts';

const FIELDS = [
  'running',
  'startCpuMs',
  'startRssBytes',
  'sleptMs',
  'stdout',
  'stderr',
  'reply',
] as const;
type Field = (typeof FIELDS)[number];

export interface Meter extends Record<Output, Uint8Array> {
  /** By `FIELDS`. Those named after an output hold its length. */
  figures: Float64Array;
}

/** As in the sandbox. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;

/** Pages that nothing is written to cost nothing. */
export function createMeter({ outputBytes }: Limits): Meter {
  const tape = (bytes: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(bytes));
  return {
    figures: new Float64Array(new SharedArrayBuffer(8 * FIELDS.length)),
    stdout: tape(outputBytes),
    stderr: tape(outputBytes),
    reply: tape(MAX_REPLY_BYTES),
  };
}

export function read({ figures }: Meter, field: Field): number {
  return figures[FIELDS.indexOf(field)] ?? 0;
}

export function write({ figures }: Meter, field: Field, value: number): void {
  figures[FIELDS.indexOf(field)] = value;
}

/** Returns whether all of it fitted. */
export function append(meter: Meter, output: Output, bytes: Uint8Array): boolean {
  const length = read(meter, output);
  const fitting = bytes.subarray(0, meter[output].length - length);
  meter[output].set(fitting, length);
  write(meter, output, length + fitting.length);
  return fitting.length === bytes.length;
}

export function startMeter(meter: Meter): void {
  write(meter, 'startRssBytes', process.memoryUsage.rss());
  write(meter, 'startCpuMs', processCpuMs());
  write(meter, 'running', 1);
}

/** The CPU time since `startMeter`, as it counts against a limit. */
export function countedCpuMs(meter: Meter): number {
  return (processCpuMs() - read(meter, 'startCpuMs')) / TIME_FACTOR;
}

/** The program waits for nothing but its own sleeps, so other load on the machine adds nothing. */
export function countedWallMs(meter: Meter): number {
  return countedCpuMs(meter) + read(meter, 'sleptMs');
}

function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
