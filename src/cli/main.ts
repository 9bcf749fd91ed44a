import { Command } from 'commander';
import { version } from '../../package.json';
import { explainFailure } from './exit.ts';
import { type JudgingFlags, parsePort, withJudgingFlags } from './flags.ts';
import { outliveReaders } from './output.ts';
import { withoutPasswords } from './secrets.ts';

const QUEUE = [
  '--queue [url]',
  'have workers judge, through this Redis (default: $QUADRO_QUEUE_URL)',
] as const;

const program = new Command('judge')
  .description('Judge programs against a problem.')
  .version(version)
  .option('--debug', 'show the stack trace of an error')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

// Each command is imported by its action, so that none pays for loading the others.

withJudgingFlags(program.command('test'))
  .description('judge one submission and explain the result')
  .argument('<problem>', "a problem's YAML file or folder, or the name of a bundled one")
  .argument('<file...>', "the submission's files, its folder or its zip")
  .option('--watch', 'judge again whenever the submission or the problem is saved')
  .option('--gradescope <file>', "also write the result as Gradescope's results.json")
  .option('--no-shrink', 'do not look for a small input on which a wrong submission fails')
  .action(async (problem: string, files: string[], _options: unknown, command: Command) => {
    const { run } = await import('./test.ts');
    process.exitCode = await run(problem, files, command.optsWithGlobals());
  });

withJudgingFlags(program.command('grade'))
  .description('judge a folder or zip of submissions and write reports')
  .argument('<target>', 'a problem, assignment or contest: its YAML file, folder or bundled name')
  .argument(
    '[submissions]',
    "a folder or zip with a file or sub-folder per author, or an LMS's export",
  )
  .option('--out <dir>', 'where to write the reports (default: reports/<name>)')
  .option('--gradebook <file>', 'a Moodle worksheet or Canvas gradebook to fill in a copy of')
  .option('--grade-column <header>', "the gradebook's column for the marks")
  .option('--time-column <header>', "the gradebook's column of submission times")
  .option('--assume-on-time', 'fill in the gradebook even where work has no time')
  .option('--no-shrink', 'do not look for a small input on which a wrong submission fails')
  .option('--no-feedback', 'write no pages for students, and draw no failures')
  .option('--release-tests', "show the hidden tests on the students' pages")
  .option('--no-similarity', 'do not look for similar submissions')
  .option(...QUEUE)
  .action(async (target: string, submissions: string | undefined, flags: JudgingFlags) => {
    const { run } = await import('./grade.ts');
    process.exitCode = await run(target, submissions, flags);
  });

program
  .command('regen')
  .description("write generated tests and expected answers from a problem's reference")
  .argument(
    '[problem...]',
    'a YAML file, a folder or a bundled name; default: all under ./problems',
  )
  .option('--check', 'write nothing, and exit 1 if anything is stale')
  .option('--json', 'print the result as JSON')
  .action(async (problems: string[], _options: unknown, command: Command) => {
    const { run } = await import('./regen.ts');
    process.exitCode = await run(problems, command.optsWithGlobals());
  });

withJudgingFlags(program.command('stress'), 'print the result as JSON')
  .description('search generated inputs for a small one on which a submission is wrong')
  .argument('<problem>', "a problem's YAML file or folder, or the name of a bundled one")
  .argument('<file...>', "submissions' files, or the folder or zip of a class")
  .option('--time <duration>', 'how long to search, for all submissions together', '10s')
  .option('--seed <n>', 'repeat an earlier search (default: a new seed)')
  .option('--add', "write the new tests into the problem's YAML file")
  .option('--group <name>', 'the group that --add writes to (default: a scored one that fits)')
  .action(async (problem: string, files: string[], _options: unknown, command: Command) => {
    const { run } = await import('./stress.ts');
    process.exitCode = await run(problem, files, command.opts());
  });

program
  .command('init')
  .description('start a problem, assignment or contest that works as it is')
  .argument('<kind>', 'problem, assignment or contest')
  .argument('<dir>', 'the folder to write; nothing in it is overwritten')
  .option('--json', 'print the result as JSON')
  .action(async (kind: string, folder: string, flags: { json?: boolean }) => {
    const { run } = await import('./init.ts');
    process.exitCode = await run(kind, folder, flags);
  });

withJudgingFlags(program.command('verify'), 'print the result as JSON')
  .description('check that a problem is sound, and that its known solutions get their verdicts')
  .argument(
    '[problem...]',
    'a YAML file, a folder or a bundled name; default: all under ./problems',
  )
  .action(async (problems: string[], _options: unknown, command: Command) => {
    const { run } = await import('./verify.ts');
    process.exitCode = await run(problems, command.optsWithGlobals());
  });

program
  .command('export')
  .description('write a kit with which students check their work, or an ICPC problem package')
  .argument('<problem>', "a problem's YAML file or folder, or the name of a bundled one")
  .requiredOption('--as <kind>', 'what to write: student or icpc')
  .requiredOption('--out <dir>', 'a new or empty folder; a kit may also replace an earlier kit')
  .option('--json', 'print the result as JSON')
  .action(async (problem: string, _options: unknown, command: Command) => {
    const { run } = await import('./export.ts');
    process.exitCode = await run(problem, command.opts());
  });

withJudgingFlags(program.command('serve'), 'print the address as JSON, and nothing else on stdout')
  .description('run a live round in the browser')
  .argument('<contest>', "a contest's YAML file or folder")
  .option('--port <n>', 'the port to listen on; 0 takes a free one', parsePort, 8080)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
  .option('--behind-proxy', "believe a proxy's X-Forwarded-For and X-Forwarded-Proto")
  .option('--reset-password <account>', 'first give jury, or a team, a new password')
  .option(...QUEUE)
  .action(async (contest: string, _options: unknown, command: Command) => {
    const { run } = await import('./serve.ts');
    process.exitCode = await run(contest, command.optsWithGlobals());
  });

withJudgingFlags(
  program.command('worker'),
  'say that it is ready as JSON, and nothing else on stdout',
)
  .description('judge for `grade` and `serve` on other machines')
  .option('--queue [url]', 'the Redis to take jobs from (default: $QUADRO_QUEUE_URL)')
  .option('--only <ids>', 'take only these languages, such as prolog,erlang')
  .action(async (flags: JudgingFlags) => {
    const { run } = await import('./worker.ts');
    process.exitCode = await run(flags);
  });

program
  .command('doctor')
  .description('say what works on this machine, and the command that mends what does not')
  .argument('[problem]', 'a problem whose own languages are to be tried too')
  .option('--no-sandbox', 'try the languages without isolation')
  .option('--languages <file>', 'a YAML file whose languages are to be tried too')
  .option('--embedded', 'try Prolog on WebAssembly')
  .option('--json', 'print the result as JSON')
  .action(async (problem: string | undefined, flags: JudgingFlags) => {
    const { run } = await import('./doctor.ts');
    process.exitCode = await run(problem, flags);
  });

function fail(error: unknown): void {
  process.exitCode = explainFailure(error, program.opts<{ debug?: true }>().debug ?? false);
}

outliveReaders();
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
await program.parseAsync().catch(fail);
