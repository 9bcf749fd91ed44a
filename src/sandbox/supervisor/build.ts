import { provideProgram } from '../c-programs.ts';
import type { Files } from '../sandbox.ts';
import interaction from './interaction.h?raw';
import filter from './filter.h?raw';
import input from './input.h?raw';
import isolationInterface from './isolation-interface.h?raw';
import main from './main.c?raw';
import proc from './proc.h?raw';
import program from './program.h?raw';
import scratch from './scratch.h?raw';
import streams from './streams.h?raw';
import usage from './usage.h?raw';
import watch from './watch.h?raw';
import wire from './wire.h?raw';
import type { Workspace } from '../workspace.ts';

const supervisorSources = new Map([
  ['main.c', main],
  ['interaction.h', interaction],
  ['filter.h', filter],
  ['input.h', input],
  ['isolation-interface.h', isolationInterface],
  ['proc.h', proc],
  ['program.h', program],
  ['scratch.h', scratch],
  ['streams.h', streams],
  ['usage.h', usage],
  ['watch.h', watch],
  ['wire.h', wire],
]);

/**
 * Puts the supervisor among the workspace's artifacts, and returns its path from there.
 * `isolation` is the backend's `isolation.h`, with whatever that includes.
 */
export function provideSupervisor(workspace: Workspace, isolation: Files): Promise<string> {
  return provideProgram(workspace, 'supervisor', new Map([...supervisorSources, ...isolation]));
}
