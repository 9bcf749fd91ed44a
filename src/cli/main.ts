import { Command } from 'commander';
import { version } from '../../package.json';
import { explainFailure } from './exit.ts';
import { ignoreClosedPipes } from './output.ts';
import { withoutPasswords } from './secrets.ts';
import { addAuthoringCommands } from './usage/authoring.ts';
import { addJudgingCommands } from './usage/judging.ts';

const program = new Command('judge')
  .description('Judge programs against a problem.')
  .version(version)
  .option('--debug', 'show the stack trace of an error')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
  .helpCommand('help [command]', "show a command's flags and an example")
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

addJudgingCommands(program);
addAuthoringCommands(program);

function fail(error: unknown): void {
  process.exitCode = explainFailure(error, program.opts<{ debug?: true }>().debug ?? false);
}

ignoreClosedPipes();
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// Node ends with status 0 when it has nothing left to wait for, even if a promise never settled.
const failUnfinished = (): void => fail(new Error('The command ended before it had finished.'));
process.once('beforeExit', failUnfinished);
void program
  .parseAsync()
  .catch(fail)
  .finally(() => process.off('beforeExit', failUnfinished));
