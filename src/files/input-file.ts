import fs from 'node:fs';
import { errorCode, InputError, messageOf } from '../model/errors.ts';
import { isOutOfFiles } from './system-error.ts';
import { formatBytes } from '../model/units.ts';

/** Makes the error for a fault at a place that the caller knows. */
export type Fault = (cause: string, fix?: string) => InputError;

/** Reads a file of the operator's. Whatever is wrong with it, its size too, is an InputError. */
export function readInputFile(
  path: string,
  maxBytes: number,
  fault: Fault = (cause, fix) => new InputError(cause, { fix }),
): Buffer {
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw fault(`${path} is not a file`, 'Name a file, not its folder.');
    if (stats.size <= maxBytes) return fs.readFileSync(path);
    throw fault(
      `${path} is ${formatBytes(stats.size)}, over the size limit of ${formatBytes(maxBytes)}`,
      'Make it smaller, or split it.',
    );
  } catch (error) {
    if (error instanceof InputError || isOutOfFiles(error)) throw error;
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') {
      throw fault(`${path} does not exist`, 'Correct the path, or create the file.');
    }
    throw fault(`${path} cannot be read: ${messageOf(error)}`, 'Check its permissions.');
  }
}
