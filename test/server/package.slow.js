// The ways that the server is installed and started.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { jigsawOptions } from '../support/costly-records.js';
import { serverCommand } from '../support/puzzle-server.js';
import { editorOf, signIn } from './support/editor.js';
import { enterWin, newBoard, raceWin } from './support/games.js';
import { ON_POSTGRES, newFolder, startSite } from './support/site.js';
import { SITE, Visitor, newRoom } from './support/visitor.js';

const npm = (cwd, ...args) => execFileSync('npm', ['--silent', ...args], { cwd, encoding: 'utf8' }).trim();

async function assertServesPages(address) {
  for (const path of ['admin/', 'admin/dashboard.js', 'admin/styles.css', 'dist/jigsaw-board.js', 'dist/lobby.js'])
    assert.equal((await fetch(`${address}/${path}`)).status, 200, path);
}

test('its tarball runs outside the checkout', async (context) => {
  const folder = newFolder();
  const tarball = npm('server', 'pack', '--pack-destination', folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', `./${tarball}`);
  const site = await startSite(context, { main: join(folder, 'node_modules/.bin/puzzle-server') });
  assert.equal((await enterWin(site, newBoard(), raceWin())).own.rank, 1);
  const ana = await site.enter(newRoom(jigsawOptions(2, 2)));
  assert.deepEqual(await ana.play(ana.home(0)), []);
  await assertServesPages(site.servers[0].address);
  assert.match(await (await editorOf(site)).upload(), /^\w{20}$/);
});

test(
  'in a fresh clone, npm run server alone serves it all, prints a link that signs in, and gives a key',
  { skip: ON_POSTGRES },
  async () => {
    const clone = newFolder();
    const filter = (path) => !['node_modules', 'dist', 'site', '.git'].includes(basename(path));
    cpSync('.', clone, { recursive: true, filter });
    const args = ['run', '--silent', 'server', '--', '--port', '0', '--data', './here'];
    const child = spawn('npm', args, { cwd: clone, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    const ended = once(child, 'close');
    try {
      const [said] = await Promise.race([once(child.stdout, 'data'), ended]);
      const [, address, link] = /(http:\S+)\/admin\/#sign-in=([\w-]+)/.exec(said);
      await assertServesPages(address);
      assert.match(await signIn(address, link), /^puzzle-editor=/);
      const key = npm(clone, 'run', 'server', '--', 'key', 'Nightly import', '--data', './here');
      const answer = await fetch(`${address}/api/puzzles`, { headers: { authorization: `Bearer ${key}` } });
      assert.deepEqual(await answer.json(), []);
    } finally {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
      await ended;
    }
    assert.ok(existsSync(join(clone, 'here/puzzles.db')));
  },
);

test("the demo reaches it under a path of the demo's own address", { skip: ON_POSTGRES }, async (context) => {
  const script = `
    import { createServer } from 'node:http';
    import { DemoServer } from './scripts/demo-server.mjs';
    const demo = new DemoServer();
    await demo.start(['${SITE}']);
    const server = createServer(demo.forward.bind(demo)).on('upgrade', demo.forward.bind(demo));
    server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;
  const env = { ...process.env, PUZZLE_DATA: newFolder() };
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { env });
  context.after(() => child.kill());
  const address = String((await once(child.stdout, 'data'))[0]).trim();
  const request = { method: 'POST', headers: { origin: SITE }, body: JSON.stringify({ board: newBoard() }) };
  assert.deepEqual((await (await fetch(`${address}/puzzle-server/v1/rankings`, request)).json()).rows, []);
  const ana = new Visitor(address, { path: '/puzzle-server/socket.io' });
  context.after(() => ana.close());
  await ana.join(newRoom(jigsawOptions(2, 2)));
  assert.deepEqual(await ana.play(ana.home(0)), []);
});

test('the manual states every limit, with its figure', { skip: ON_POSTGRES }, async () => {
  const stated = [...readFileSync('docs/server-limits.md', 'utf8').matchAll(/^\| `([a-z-]+)` +\| ([\d,]+) /gm)];
  const lines = stated.map(([, name, figure]) => `${name}\t${figure.replaceAll(',', '')}\n`);
  assert.equal(lines.join(''), (await serverCommand('limits')).stdout);
});
