import { afterAll, beforeAll } from 'vitest';
import { launchBrowser, openFile } from '../support/browser.ts';

/** Keeps one browser for the calling file's tests, and gives the function that opens a file in it. */
export function fileOpener() {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  return (path: string) => openFile(browser, path);
}
