// The judge's end of `supervisor/wire.h`.
import type { Limits } from '../../model/problem.ts';
import { endingBySignal, type Command, type Ending, type RunOptions } from '../sandbox.ts';

const OPERATIONS = ['run', 'start', 'ask', 'renew'] as const;
const FRAMES = ['stdout', 'stderr', 'reply', 'fileName', 'fileData', 'result'] as const;
const HEADER_BYTES = 8;
/** Threads count too. Java's compiler, the hungriest, has about twenty. */
const MAX_PROCESSES = 64;

export interface SupervisorRequest extends RunOptions {
  operation: (typeof OPERATIONS)[number];
  limits: Limits;
  payload: Uint8Array;
  forks?: boolean;
  /** Its place in a batch. One that follows another brings its own `stdin`. */
  follows?: boolean;
  isFollowed?: boolean;
}

export interface SupervisorResult {
  end: 'exited' | 'replied' | 'cpu' | 'wall' | 'memory' | 'output' | 'starved' | 'absent';
  code: number;
  signal: number;
  launchError: number;
  cpuUs: number;
  supervisorUs: number;
  waitedUs: number;
  memoryKiB: number;
  warmProcesses: number;
  scratchUsed: 0 | 1;
  /** Whether a validator was let see that the submission had gone. */
  inputEnded: 0 | 1;
  /** Whether the batch's next request is answered too. */
  batchGoesOn: 0 | 1;
}

/** All that the supervisor says about one request. */
export interface SupervisorResponse {
  result: SupervisorResult;
  stdout: string;
  stderr: string;
  reply: string;
  files: Map<string, Buffer>;
}

export function encodeCommand({ argv, env = {} }: Command): Buffer {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return Buffer.from([...variables, '', ...argv, ''].join('\0'));
}

/** `outputNumber` names the file for the output, if that is to have one. */
export function encodeRequest(request: SupervisorRequest, outputNumber: number): Buffer {
  const { operation, limits, payload, stdin, interaction } = request;
  const flags = [
    stdin !== undefined,
    request.collect,
    request.forks,
    typeof stdin === 'object',
    request.stdoutToFile,
    interaction?.role === 'submission',
    interaction?.role === 'validator',
    request.follows,
    request.isFollowed,
  ].reduce((bits, isSet, bit) => (isSet ? bits | (1 << bit) : bits), 0);
  const input = Buffer.from(request.follows && typeof stdin === 'string' ? stdin : '');
  const amounts = [limits.cpuMs, limits.wallMs, limits.memoryKiB, limits.outputBytes];
  const header = Uint32Array.of(
    OPERATIONS.indexOf(operation),
    flags,
    ...amounts.map((amount) => Math.min(Math.ceil(amount), 2 ** 31 - 1)),
    MAX_PROCESSES,
    interaction?.id ?? outputNumber,
    interaction?.acceptingCode ?? 0,
    payload.length,
    input.length,
  );
  return Buffer.concat([new Uint8Array(header.buffer), payload, input]);
}

export const RENEW_REQUEST = encodeRequest(
  {
    operation: 'renew',
    limits: { cpuMs: 0, wallMs: 0, memoryKiB: 0, outputBytes: 0 },
    payload: Buffer.of(),
  },
  0,
);

/** Returns a function to feed the supervisor's output to, in pieces of any size. */
export function answerReader(
  onAnswer: (answer: SupervisorResponse) => void,
): (piece: Buffer) => void {
  let texts = { stdout: '', stderr: '', reply: '' };
  let files: { name: string; pieces: Buffer[] }[] = [];
  return frameReader((kind, data) => {
    if (kind === 'fileName') files.push({ name: data.toString(), pieces: [] });
    else if (kind === 'fileData') files.at(-1)?.pieces.push(data);
    else if (kind !== 'result') texts[kind] = data.toString();
    else {
      const whole = new Map(files.map(({ name, pieces }) => [name, Buffer.concat(pieces)]));
      onAnswer({ ...texts, files: whole, result: JSON.parse(data.toString()) as SupervisorResult });
      texts = { stdout: '', stderr: '', reply: '' };
      files = [];
    }
  });
}

function frameReader(
  onFrame: (kind: (typeof FRAMES)[number], data: Buffer) => void,
): (piece: Buffer) => void {
  let pieces: Buffer[] = [];
  let missingBytes = HEADER_BYTES;
  return (piece) => {
    pieces.push(piece);
    missingBytes -= piece.length;
    if (missingBytes > 0) return;
    let rest = pieces.length === 1 ? piece : Buffer.concat(pieces);
    for (;;) {
      const end = HEADER_BYTES + (rest.length < HEADER_BYTES ? 0 : rest.readUInt32LE(4));
      missingBytes = end - rest.length;
      if (missingBytes > 0) break;
      onFrame(FRAMES[rest.readUInt32LE(0)] ?? 'reply', rest.subarray(HEADER_BYTES, end));
      rest = rest.subarray(end);
    }
    pieces = rest.length > 0 ? [rest] : [];
  };
}

export function endingOf({ end, code, signal }: SupervisorResult): Ending {
  switch (end) {
    case 'exited':
      return signal === 0 ? { kind: 'exited', code } : endingBySignal(signal);
    case 'replied':
    case 'starved':
    case 'absent':
      return { kind: end };
    default:
      return { kind: 'exceeded', limit: end };
  }
}
