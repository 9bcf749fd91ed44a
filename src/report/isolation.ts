import type { EmbeddedProlog, Isolation } from '../model/result.ts';
import { UNSANDBOXED } from './wording.ts';

const REASONS: Record<EmbeddedProlog['reason'], string> = {
  requested: 'as asked',
  'no-swipl': 'as swipl is not installed',
  'no-sandbox': 'as the sandbox does not work here',
};

/** Each way in which a run's programs were held less firmly than by the sandbox. */
export function isolationWarnings({ sandbox, embedded }: Isolation): string[] {
  return [
    ...(sandbox === 'none' ? [UNSANDBOXED] : []),
    ...(embedded ? [announceEmbedded(embedded)] : []),
  ];
}

export function announceEmbedded({ reason, timeFactor, memoryFactor }: EmbeddedProlog): string {
  return (
    `Prolog runs on WebAssembly, ${REASONS[reason]}. Its isolation is weaker than the sandbox's. ` +
    `Its time is divided by ${timeFactor} and its memory by ${memoryFactor}, to match the limits.`
  );
}
