import { type Command, InvalidArgumentError } from 'commander';

export interface JudgingFlags {
  jobs?: number;
  cache: boolean;
  cold?: boolean;
  sandbox: boolean;
  embedded?: boolean;
  languages?: string;
  json?: boolean;
}

/** Adds the flags of every command that runs submissions. */
export function withJudgingFlags(
  command: Command,
  json = 'print the report as JSON, and nothing else on stdout',
): Command {
  return command
    .option('--jobs <n>', 'programs to run at once (default: the cores, within memory)', parseJobs)
    .option('--no-cache', 'judge afresh what was judged before')
    .option('--cold', 'start a new runtime for every test')
    .option('--no-sandbox', 'run programs without isolation; only for code that you trust')
    .option('--languages <file>', "a YAML file that adds languages or changes compilers' flags")
    .option('--embedded', 'run Prolog on WebAssembly, as is done without swipl or a sandbox')
    .option('--json', json);
}

function parseJobs(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1 to 9999.');
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
}
