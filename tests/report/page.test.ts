import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeReports } from '../../src/report/folder.ts';
import { folderWith } from '../support/folders.ts';
import { notJudgedResult, reportOf, resultOf } from '../support/reports.ts';
import { fileOpener } from './pages.ts';

const openFile = fileOpener();

async function openReport(...args) {
  const folder = folderWith();
  await writeReports(reportOf(...args), folder);
  return openFile(join(folder, 'index.html'));
}

const wrong = resultOf('bo', { verdict: 'WA', score: 0 }, [
  {},
  { verdict: 'WA', message: 'It said no.', actual: 'false', output: 'debug\0' },
  { verdict: 'TLE', message: 'Too slow.' },
]);

test('each square of the matrix has a sign, and opens its result', async () => {
  const page = await openReport([resultOf('ana'), wrong]);
  expect(await page.locator('tbody .sign').allTextContents()).toEqual([...'✓✓✓✓✗T']);
  await page.getByRole('button', { name: 'large/two: Wrong answer' }).click();
  const dialog = page.getByRole('dialog');
  expect(await dialog.innerText()).toMatch(/bo.*large\/two.*hidden test · 1.5 ms, 9 MiB.*said no/s);
  expect(await dialog.locator('pre').allTextContents()).toEqual([
    '?- ask(two).',
    'true',
    'false',
    'debug␀',
  ]);
});

test('the keyboard reaches any result, and returns to its square', async () => {
  const page = await openReport([resultOf('ana'), wrong]);
  await page.getByLabel('Verdict', { exact: true }).focus();
  // The first four stops are the headings that sort.
  for (const key of [...Array(5).fill('Tab'), 'ArrowDown', 'End', 'Enter'])
    await page.keyboard.press(key);
  expect(await page.getByRole('dialog').innerText()).toContain('Too slow.');
  for (const key of ['Escape', 'ArrowLeft']) await page.keyboard.press(key);
  const tabStops = page.locator('tbody [tabindex="0"]');
  expect(await tabStops.getAttribute('aria-label')).toBe('large/two: Wrong answer');
});

test('what was not judged or was ignored is listed, and is no zero', async () => {
  const ignored = [{ path: 'dee.pl', reason: 'an empty file' }];
  const page = await openReport([resultOf('ana'), notJudgedResult('cy')], { ignored });
  const text = await page.locator('main').innerText();
  expect(text).toMatch(/Mean score\s+100\s/);
  expect(text).toMatch(/Not judged \(1\)\s+cy\.pl\s+Install swipl\./s);
  expect(text).toMatch(/cy.*JE\s+not judged/s);
  expect(text).toMatch(/dee\.pl\s+an empty file/);
});

test('names and output stay text', async () => {
  const markup = `</script></title><!--<script><img src=x onerror="document.title=1">&amp;'`;
  const notes = [{ code: 'warning', message: markup }];
  const result = resultOf(markup, { verdict: 'WA', notes }, [{ verdict: 'WA', actual: markup }]);
  const page = await openReport([result, notJudgedResult(markup)], {
    title: markup,
    ignored: [{ path: markup, reason: markup }],
  });
  await page.getByRole('button', { name: markup }).first().click();
  expect(await page.locator('dialog .actual pre').textContent()).toBe(markup);
  expect(await page.title()).toBe(markup);
  expect(await page.locator('img').count()).toBe(0);
});

test('a large class is drawn a page at a time, and can be searched and filtered', async () => {
  const crowd = Array.from({ length: 3000 }, (_, n) => resultOf(`s${n}`));
  const page = await openReport([...crowd, resultOf('Ádám'), wrong]);
  const authors = () => page.locator('tbody th button').allTextContents();
  expect(await authors()).toHaveLength(50);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect.poll(async () => (await authors())[0]).toBe('s50');
  await page.getByLabel('Search').pressSequentially('adam');
  await expect.poll(authors).toEqual(['Ádám']);
  await page.getByLabel('Search').clear();
  await page.getByLabel('Verdict', { exact: true }).selectOption('WA');
  await expect.poll(authors).toEqual(['bo']);
});
