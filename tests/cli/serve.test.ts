import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { doubling } from '../support/doubling.ts';
import { API, clientsOf, eventually, passwordsIn, roundFolder } from '../support/live.ts';

async function start(folder: string, ...flags: string[]) {
  const child = runJudge(['serve', folder, '--port', '0', ...flags]);
  onTestFinished(async () => void (child.kill(), await child));
  const failure = child.then(({ stderr }) => [`It ended: ${stderr}`]);
  const said = String(await Promise.race([once(child.stdout, 'data'), failure]));
  expect(said).toContain('http://127.0.0.1:');
  const [url] = /http:[^/]*\/\/[\d.:]+/.exec(said);
  return { child, said, url, ...clientsOf(url, passwordsIn(folder)) };
}

test('after kill -9, every acknowledged submission is there and gets exactly one verdict', async () => {
  const folder = roundFolder();
  const first = await start(folder);
  const teams = await Promise.all(['red', 'green', 'blue'].map((name) => first.logIn(name)));
  const acknowledged: [number, string, string][] = [];
  await Promise.allSettled(
    teams.map(async (team, at) => {
      for (let count = 0; count < 12; count++) {
        const [verdict, source] = count % 2 ? ['AC', doubling.right] : ['WA', doubling.wrong];
        const id = await team.submit('A', `${source}# ${at} ${count}`);
        if (acknowledged.push([at, id, verdict]) === 15) first.child.kill('SIGKILL');
      }
    }),
  );
  expect((await first.child).signal).toBe('SIGKILL');
  expect(acknowledged.length).toBeGreaterThanOrEqual(15);

  const second = await start(folder);
  expect(second.said).not.toContain('Passwords');
  const again = teams.map(({ headers }) => second.client(headers));
  expect((await again[0].get('/team')).status).toBe(200);
  await eventually(async () => {
    expect((await second.anyone.get(`${API}/scoreboard`)).json().rows[2].score.num_solved).toBe(1);
    for (const team of again)
      expect((await team.get(`${API}/submissions`)).text).not.toContain('null');
  });
  for (const [at, id, verdict] of acknowledged) {
    expect((await again[at].get(`${API}/submissions/${id}`)).json().verdict).toBe(verdict);
  }
  second.child.kill('SIGINT');
  expect((await second.child).exitCode).toBe(0);
  const counts = new Libsql(join(folder, 'contest.sqlite'))
    .prepare(
      'SELECT DISTINCT count(submission) AS n FROM submissions LEFT JOIN results ON submission = id GROUP BY id',
    )
    .all();
  expect(counts).toEqual([{ n: 1 }]);
});

test("the round's files are private, hold no password, and are neither git's nor submissions", async () => {
  const csv = 'author,problem,time,file\nred,A,0:01:00,a.py\n';
  const folder = roundFolder({}, { 'submissions.csv': csv, 'a.py': doubling.right });
  const git = (...args: string[]) => execa('git', args, { cwd: folder });
  await git('init');
  const before = (await git('status', '--short')).stdout;
  const { logIn, passwords, said } = await start(folder);
  expect(said).toMatch(/Passwords +\S*passwords.html \(4 new/);
  const jury = await logIn('jury');
  await (await logIn('red')).submit('A', doubling.right);
  await jury.act('/jury/backups');
  await jury.act('/jury/exports');

  const read = (name: string) => fs.readFileSync(join(folder, name), 'latin1');
  const stored = ['contest.sqlite', 'contest.sqlite-wal', 'contest.private/backup.sqlite'];
  const secrets = [...Object.values(passwords), jury.headers.cookie.split('=')[1]];
  for (const secret of secrets) expect(stored.map(read).join()).not.toContain(secret);
  expect(read('contest.private/passwords.html')).toContain(passwords.green);
  for (const name of [...stored, 'contest.private', 'contest.private/passwords.csv']) {
    expect(fs.statSync(join(folder, name)).mode & 0o077, name).toBe(0);
  }
  expect((await git('status', '--short')).stdout).toBe(before);
  fs.rmSync(join(folder, '.git'), { recursive: true });
  const graded = await runJudge(['grade', folder, '--json', '--out', join(folder, 'out')]);
  const { submissions, ignored } = JSON.parse(graded.stdout);
  expect(submissions).toHaveLength(1);
  expect(ignored.map(({ path }) => path)).toEqual([]);
});

test('a second server is refused the database, and another round the port', async () => {
  const folder = roundFolder();
  const { url, said, logIn } = await start(folder, '--json');
  expect(JSON.parse(said)).toEqual({
    format: 1,
    url,
    contest: 'round',
    passwords: join(folder, 'contest.private/passwords.html'),
  });
  const twin = await runJudge(['serve', folder, '--port', '0'], { timeout: 60_000 });
  expect([twin.exitCode, twin.stderr]).toEqual([
    2,
    expect.stringContaining('has this database open'),
  ]);
  const rival = await runJudge(['serve', roundFolder(), '--port', new URL(url).port], {
    timeout: 60_000,
  });
  expect([rival.exitCode, rival.stderr]).toEqual([
    2,
    expect.stringContaining('the port is in use'),
  ]);
  await (await logIn('red')).submit('A', doubling.right);
});

test("the jury's lost password is reset from the command line, and a team added to the file gets one", async () => {
  const folder = roundFolder();
  const first = await start(folder);
  first.child.kill();
  await first.child;
  const file = join(folder, 'contest.yaml');
  fs.appendFileSync(file, '  - late\n');
  const { anyone, logIn } = await start(folder, '--reset-password', 'jury');
  const fresh = passwordsIn(folder, 'passwords-2.csv');
  expect(Object.keys(fresh)).toEqual(['jury', 'late']);
  expect(
    (await anyone.post('/login', { name: 'jury', password: first.passwords.jury })).status,
  ).toBe(401);
  expect((await (await logIn('jury', fresh.jury)).get('/jury/log')).text).toContain(
    'Reset the password of jury',
  );
  await logIn('red');
});

test('a round that could judge nothing does not start', async () => {
  const env = { PATH: '/nowhere' };
  const folder = roundFolder({ languages: ['erlang'] });
  const { exitCode, stderr } = await runJudge(['serve', folder, '--port', '0'], {
    env,
    timeout: 60_000,
  });
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining('erl is not installed')]);
});
