import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { explain, problemFrom, submissionOf, testJudge } from '../support/judging.ts';
import { limits, twoSandboxes } from './open-sandboxes.ts';

// No other processor has checkpoints, so there these tests compare two runtimes that have started.
const RESTORED = process.arch === 'x64' ? 'restored' : 'started';

// The clock stands still, so that a busy machine does not make a checkpoint too old.
beforeEach(() => void vi.spyOn(performance, 'now').mockReturnValue(0));
afterEach(() => void vi.restoreAllMocks());

/** The only test is wrong, so that its result shows what the program gave. */
const problem = () =>
  problemFrom(`format: 1
limits: { time: 10s, memory: 256MiB }
input: { n: { type: integer } }
answer: value
call: { prolog: { goal: "probe($n, $answer)" }, python: probe($n) }
groups: [{ name: all, visible: true, tests: [{ input: { n: 1 }, expected: unmatched }] }]
`);

const STATUS = '^(Name|Umask|Uid|Gid|Threads|Sig[BIC]|Cap|NoNewPrivs|Seccomp)';

/** Each program prints what it finds. `origin` prints whether its runtime was restored. */
const LANGUAGES = {
  'a.py': {
    wrap: (body) => `import os, re, sys\ndef probe(n):\n  ${body.replaceAll('\n', '\n  ')}\n`,
    origin: `print("restored" if "restore" in os.readlink("/proc/self/exe") else "started")`,
    random: 'import random\nprint(random.getrandbits(60), os.urandom(8))',
    probes: {
      confinement: `print([line for line in open("/proc/self/status") if re.match("${STATUS}", line)])
print(open("/proc/self/limits").read())`,
      surroundings: `print(os.environ, os.getcwd(), sorted(os.listdir("/proc/self/fd")), sys.argv, sys.path)
print(open("/proc/self/cmdline").read().split("\\0"), sorted(sys.modules), sys.orig_argv)`,
      'signal handlers':
        'import signal\nprint([signal.getsignal(each) for each in signal.valid_signals()])',
      'a deep stack': `sys.setrecursionlimit(10**6)
deep = []
for _ in range(20_000): deep = [deep]
try: print(len(repr(deep)))
except RecursionError as error: print(error)`,
      'a large heap': `for _ in range(3): print(sum(map(len, [bytes(1000) for _ in range(100_000)])))`,
      'clocks, threads and signals': `import signal, threading, time
signal.signal(signal.SIGUSR2, lambda *_: print("signalled"))
thread = threading.Thread(target=signal.pthread_kill, args=(threading.get_ident(), signal.SIGUSR2))
thread.start(), thread.join()
before = time.monotonic()
time.sleep(0.02)
print(time.monotonic() - before > 0.01, abs(time.time() - os.stat("/tmp").st_mtime) < 600)`,
      'a native library': 'import decimal, zlib\nprint(decimal.Decimal(1) / 7, zlib.crc32(b"a"))',
    },
  },
  'a.pl': {
    wrap: (body) => `probe(_, 0) :- ${body}.\n`,
    origin: `read_link('/proc/self/exe', Link, _), ( sub_atom(Link, _, _, _, restore) -> write(restored) ; write(started) )`,
    random: 'X is random(1 << 60), write(X)',
    probes: {
      surroundings: `forall(member(F, [argv, encoding, stack_limit, threads]), (current_prolog_flag(F, V), print(V))),
        working_directory(D, D), print(D), ( getenv('LD_PRELOAD', P) -> print(P) ; true ),
        source_file(probe(_, _), File), print(File), findall(S, stream_property(S, file_name(_)), Ss), length(Ss, N), print(N)`,
      'a large heap': `numlist(1, 1000000, L), forall(between(1, 200000, I), assertz(seen(I))), sum_list(L, S), print(S)`,
      'clocks and threads': `A is cputime, forall(between(1, 300000, _), true), ( cputime > A -> print(ticks) ; true ),
        thread_create(true, T), thread_join(T, Status), print(Status),
        catch(call_with_time_limit(0.05, forall(between(1, 100000000, _), true)), E, true), functor(E, Name, _), print(Name)`,
      'a new folder': `make_directory(made), absolute_file_name('made/file', Path), print(Path)`,
    },
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (file, { wrap, origin, random, probes }) => {
  async function printer(options = {}) {
    const [judge, loaded] = [testJudge(options), await problem()];
    return async (body) => {
      const result = await judge.judge(loaded, submissionOf({ [file]: wrap(body) }));
      expect(result.verdict, explain(result)).toBe('WA');
      expect(result.tests[0].output, explain(result)).toBeTruthy();
      return result.tests[0].output.trim();
    };
  }

  async function restoringPrinter() {
    const print = await printer();
    const origins = [await print(origin), await print(origin), await print(origin)];
    expect(origins).toEqual(['started', 'started', RESTORED]);
    return print;
  }

  test('a program finds a restored runtime just as it finds one that has started', async () => {
    const [restored, cold] = [await restoringPrinter(), await printer({ cold: true })];
    for (const [name, body] of Object.entries(probes))
      expect(await restored(body), name).toBe(await cold(body));
    expect([await restored(origin), await cold(origin)]).toEqual([RESTORED, 'started']);
  });

  test('an old checkpoint is dropped, and made again if it is still wanted', async () => {
    const print = await restoringPrinter();
    vi.mocked(performance.now).mockReturnValue(61_000);
    const origins = [await print(origin), await print(origin), await print(origin)];
    expect(origins).toEqual(['started', 'started', RESTORED]);
  });

  test('restored runtimes do not draw the same random numbers', async () => {
    const print = await restoringPrinter();
    expect(await print(random)).not.toBe(await print(random));
  });
});

test('what a Prolog program does as it loads reaches no later one', async () => {
  const [judge, loaded] = [testJudge(), await problem()];
  const { wrap, origin } = LANGUAGES['a.pl'];
  const text = `:- flag(loads, N, N + 1).\n${wrap(`flag(loads, N, N), print(N), ${origin}`)}`;
  for (const how of ['started', 'started', RESTORED, RESTORED, RESTORED]) {
    const { tests } = await judge.judge(loaded, submissionOf({ 'a.pl': text }));
    expect(tests[0].output).toBe(`1${how}`);
  }
});

test("a Prolog program that asks for its process's age has a runtime of its own", async () => {
  const [judge, loaded] = [testJudge(), await problem()];
  const { wrap, origin } = LANGUAGES['a.pl'];
  const files = { 'a.pl': wrap(`statistics(walltime, _), ${origin}`) };
  for (let round = 0; round < 4; round++)
    expect((await judge.judge(loaded, submissionOf(files))).tests[0].output).toBe('started');
});

test('under --cold, no checkpoint is taken even to check a program for errors', async () => {
  const judge = testJudge({ cold: true });
  const stdio = await problemFrom(`format: 1
groups: [{ name: all, tests: [{ stdin: "", expected: "[]" }] }]`);
  const files = {
    'a.pl': "main :- expand_file_name('/artifacts/checkpoint-*', Found), print(Found).\n",
  };
  for (let round = 0; round < 4; round++)
    expect((await judge.judge(stdio, submissionOf(files))).verdict).toBe('AC');
});

describe('a runtime simply starts', () => {
  const runtime = (before, after = '') => {
    const script = `import os, signal, sys, threading
${before}
if len(sys.argv) == 1:
  signal.raise_signal(signal.SIGUSR1)
  ${after}
os.write(4, b"restored\\n" if len(sys.argv) == 1 else b"started\\n")
os.read(3, 1)`;
    const argv = ['/usr/bin/python3', '-c', script];
    return { argv: [...argv, 'submission'], clean: { argv } };
  };

  async function lastStartsOf(command) {
    const [sandbox] = await twoSandboxes(true);
    const replies = [];
    for (let round = 0; round < 4; round++)
      replies.push((await sandbox.start(command, limits)).reply.trim());
    return replies.slice(2);
  }

  test('only if something is amiss', async () => {
    expect(await lastStartsOf(runtime(''))).toEqual([RESTORED, RESTORED]);
  });

  test.each([
    ['has a second thread', 'threading.Timer(30, print).start()'],
    ['has a file open', 'kept = open("/dev/null")'],
    ['shares memory', 'import mmap; kept = mmap.mmap(-1, 4096)'],
    [
      'has memory that a fork wipes',
      'import mmap; kept = mmap.mmap(-1, 4096, mmap.MAP_PRIVATE); kept.madvise(18)',
    ],
    ['has printed', 'os.write(1, b"a warning")'],
    ['crashes once it is restored', '', 'os.abort()'],
    ['crashes after its first word to the judge', '', 'os.write(4, b"+"), os.abort()'],
  ])('if it %s', async (_, before, after?) => {
    expect(await lastStartsOf(runtime(before, after))).toEqual(['started', 'started']);
  });
});
