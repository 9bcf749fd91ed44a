import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { exportStudentKit } from '../../src/authoring/kit/student-kit.ts';
import { loadContest } from '../../src/contest/load.ts';
import { grade, judge } from '../../src/index.ts';
import { runJudge } from '../support/cli.ts';
import { courseWith, pointsIn } from '../support/course.ts';
import { doublingYaml, inPerl, languagesFile, perl } from '../support/defined-languages.ts';
import { doubling } from '../support/doubling.ts';
import { folderWith } from '../support/folders.ts';
import { API, roundFolder, startRound } from '../support/live.ts';

const PERL_FILE = stringify({ format: 1, languages: { perl } });
const PERL_COMMANDS = 'Perl is compiled with perl -I $folder -c $source and run as';

test('an assignment takes a task in an added language, and every view names its commands', async () => {
  const course = courseWith('tasks: [{ problem: doubling, language: perl, points: 2 }]\n', {
    'class/languages.yaml': PERL_FILE,
    'class/ana.perl.txt': inPerl.right,
    'class/bo/main.perl': inPerl.wrong,
  });
  const args = ['grade', 'assignment.yaml', 'class', '--out', 'out'];
  expect((await runJudge(args, { cwd: course.folder })).stderr).toMatch(/no language called perl/);
  const { stdout } = await runJudge([...args, '--languages', 'class/languages.yaml'], {
    cwd: course.folder,
  });

  const report = JSON.parse(course.read('out/report.json'));
  expect([pointsIn(report), report.ignored]).toEqual([{ ana: 2, bo: 0 }, []]);
  expect(report.problems[0].languages.perl.run).toEqual(perl.run);
  const [page] = fs.readdirSync(course.path('out/feedback'));
  for (const view of [stdout, course.read('out/index.html'), course.read(`out/feedback/${page}`)]) {
    expect(view).toContain(PERL_COMMANDS);
  }
});

test('a file of languages among the submissions defines nothing', async () => {
  const folder = folderWith({
    'problem.yaml': doubling.problem,
    'class/languages.yaml': PERL_FILE,
    'class/ana/languages.yaml': PERL_FILE,
    'class/ana/main.perl': inPerl.right,
    'class/bo/problem.yaml': doublingYaml({ perl }),
    'class/bo/main.perl': inPerl.right,
  });
  const { submissions, ignored } = await grade(folder, join(folder, 'class'));
  expect(submissions).toEqual([]);
  expect(ignored.map(({ path }) => path)).toContain('ana/main.perl');
});

test('copies in an added language are found, whatever their comments', async () => {
  const steps = ['+ 7', '* 3', '- 5', '% 9', '** 2', '/ 4', '+ 11', '* 13'];
  const program = (name: string, remark: string) =>
    steps
      .map((step) => `if ($${name} > 1) { $${name} = $${name} ${step}; } # ${remark}\n`)
      .join('');
  const folder = folderWith({
    'problem.yaml': doublingYaml({ perl }),
    'class/ana.perl': program('n', 'a step'),
    'class/bo.perl': program('value', 'changed: 1, 2 (or 3)'),
    'class/cy.perl': inPerl.right,
  });
  const { similar } = await grade(folder, join(folder, 'class'));
  expect(similar).toMatchObject([{ left: 'ana.perl', right: 'bo.perl' }]);
});

test("the students' kit keeps the problem's languages", async () => {
  const folder = folderWith({ 'problem.yaml': doublingYaml({ perl }), 'a.perl': inPerl.right });
  await exportStudentKit(folder, join(folder, 'kit'));
  expect((await judge(join(folder, 'kit'), join(folder, 'a.perl'))).verdict).toBe('AC');
});

const halfInPerl = (files = {}) =>
  roundFolder(
    { languages: ['python', 'perl'] },
    { 'first/problem.yaml': doublingYaml({ perl }), ...files },
  );

test('a contest counts a language only for the problems that have it', async () => {
  const folder = halfInPerl({
    'submissions.csv': 'author,problem,time,file\nred,A,0:10:00,a.perl\nred,B,0:20:00,b.perl\n',
    'a.perl': inPerl.right,
    'b.perl': inPerl.right,
  });
  const { standings, ignored } = await grade(folder);
  expect(standings[0]).toMatchObject({ team: 'red', solved: 1, pending: 0 });
  expect(ignored.find(({ path }) => path === 'b.perl').reason).toMatch(/problem B does not take/);
  const both = await grade(folder, undefined, { languages: languagesFile({ perl }) });
  expect(both.standings[0].solved).toBe(2);
});

test('a live round takes uploads in it for those problems alone', async () => {
  const round = await startRound(halfInPerl());
  const red = await round.logIn('red');
  const send = (problem: string) =>
    red.post(`${API}/submissions`, { problem, language: 'perl', source: inPerl.right });
  expect((await send('B')).status).toBe(400);
  const { id } = (await send('A')).json();
  await round.idle();
  expect((await red.get(`/team/submissions/${id}`)).text).toMatch(/Accepted[^]*Perl/);
});

test('problems of one contest cannot disagree about an ending', async () => {
  const first = doublingYaml({ perl: { ...perl, extensions: ['.pl'] } });
  const folder = roundFolder({}, { 'first/problem.yaml': first });
  await expect(loadContest(folder)).rejects.toThrow(
    /problems\.B: .*\.pl would mean both perl and prolog/,
  );
});
