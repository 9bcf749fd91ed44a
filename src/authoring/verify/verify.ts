import { isPackage } from '../../problem/icpc/detect.ts';
import type { VerifyOptions } from './judge-solutions.ts';
import { verifyOwnFormat } from './own-format.ts';
import type { Verification } from './result.ts';

/**
 * Runs every check that applies to the problem in `file`, and writes nothing. It rejects only where
 * the problem cannot be read at all.
 */
export async function verifyProblem(
  file: string,
  options: VerifyOptions = {},
): Promise<Verification> {
  if (isPackage(file))
    return (await import('../verify-icpc/verify-package.ts')).verifyPackage(file, options);
  return verifyOwnFormat(file, options);
}
