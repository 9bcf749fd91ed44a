// What SWI-Prolog has and its WebAssembly build has not. A program that goes wrong after asking for
// one of these may well be right, so it is not judged.
import { JudgeError } from '../../../model/errors.ts';
import type { Note, TestResult } from '../../../model/result.ts';

const LIBRARIES = words(`
  archive crypto editline file_systems help inclpr mallocinfo odbc process prolog_pack protobufs
  readline redis rlimit sched shlib socket sockets ssl streaminfo streampool syslog table
  term_to_json thread thread_pool threadutil uid unicode unix yaml`);

/** Built in or autoloaded, or in a library of which only a part is here. */
const PREDICATES = words(`
  alarm/3 alarm/4 alarm_at/3 alarm_at/4 current_alarm/4 install_alarm/1 install_alarm/2
  remove_alarm/1 uninstall_alarm/1
  concurrent/3 concurrent_and/2 concurrent_and/3 concurrent_forall/2 concurrent_forall/3
  concurrent_maplist/2 concurrent_maplist/3 concurrent_maplist/4 first_solution/3
  message_queue_create/1 message_queue_create/2 message_queue_destroy/1 message_queue_property/2
  mutex_create/1 mutex_create/2 mutex_destroy/1 mutex_lock/1 mutex_trylock/1 mutex_unlock/1
  thread_create/2 thread_create/3 thread_get_message/1 thread_get_message/2 thread_get_message/3
  thread_peek_message/1 thread_peek_message/2 thread_send_message/2 thread_send_message/3
  thread_statistics/3
  environ/1 environ/2 environ/3 fork/1 pipe/2 process_create/3 shell/2
  gethostname/1 tcp_connect/2 tcp_connect/3 tcp_socket/1
  crypto_data_hash/3 crypto_n_random_bytes/2 hex_bytes/2
  unicode_map/3 unicode_nfc/2 unicode_nfd/2 unicode_nfkc/2 unicode_nfkd/2 unicode_property/2
  datime/1 datime/2 now/1 profile/1 profile/2 term_to_json/2 top_sort/3 yaml_read/2 yaml_write/2`);

interface Failure {
  notes: Note[];
  tests: Pick<TestResult, 'verdict' | 'message' | 'stderr'>[];
}

const BIG_INTEGERS: Note = {
  code: 'embedded-timing',
  message:
    'Timed on the embedded Prolog, where very large integers are slower than is allowed for.',
};

/** Nothing shows from outside whether a program that ran out of time was using them. */
export function timingNotes({ tests }: Failure): Note[] {
  return ranOutOfTime(tests) ? [BIG_INTEGERS] : [];
}

/** Throws if the embedded Prolog may be why a submission failed. */
export function refuseIfLacking(failure: Failure, sources: ReadonlyMap<string, string>): void {
  const gap = missingIn(failure) ?? lateTimeLimit(failure, [...sources.values()]);
  if (gap === undefined) return;
  const cause = `The program uses ${gap}, which the embedded Prolog lacks.`;
  throw new JudgeError(`${cause} Judge it with SWI-Prolog itself.`, 'needs-swipl');
}

/** A program's own time limit can expire late here: see judge_time.pl. */
function lateTimeLimit({ tests }: Failure, sources: string[]): string | undefined {
  const setsLimit = sources.some((text) => /\b(call_with_time_limit|time_out)\(/.test(text));
  return setsLimit && ranOutOfTime(tests) ? 'exact time limits' : undefined;
}

function ranOutOfTime(tests: Failure['tests']): boolean {
  return tests.some(({ verdict }) => verdict === 'TLE');
}

function missingIn({ notes, tests }: Failure): string | undefined {
  const said = [...notes, ...tests].map(({ message }) => message);
  const text = [...said, ...tests.map(({ stderr = '' }) => stderr)].join('\n');
  const missing = /library\((\w+)\) is not available|Unknown procedure: (?:\w+:)?(\w+\/\d+)/g;
  for (const [, library = '', predicate = ''] of text.matchAll(missing)) {
    if (LIBRARIES.has(library)) return `library(${library})`;
    if (PREDICATES.has(predicate)) return predicate;
  }
  return undefined;
}

function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
