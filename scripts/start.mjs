// npm start: installs what is missing, builds the site, and serves it on loopback with a puzzle server.
import { createServer } from 'node:http';
import { DemoServer } from './demo-server.mjs';
import { buildServer, installMissing, run } from './run.mjs';

installMissing();
console.log('Building…');
run('npm run --silent build:site');
buildServer();

const { default: sirv } = await import('sirv');
const { takeEntry } = await import('../demo/examples/contest/entries.mjs');
const files = sirv('site', { dev: true });
const puzzleServer = new DemoServer();
const server = createServer((request, response) => {
  if (puzzleServer.takes(request)) return puzzleServer.forward(request, response);
  if (request.method === 'POST' && request.url === '/examples/contest/entries') return takeEntry(request, response);
  // So that the builder's snippets work in a page of your own, also from file://.
  if (request.url.startsWith('/dist/') || request.url.startsWith('/pictures/'))
    response.setHeader('access-control-allow-origin', '*');
  files(request, response);
});
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
  server.listen(0, '127.0.0.1');
});
server.on('upgrade', (request, socket, head) =>
  puzzleServer.takes(request) ? puzzleServer.forwardUpgrade(request, socket, head) : socket.destroy(),
);
server.on('listening', async () => {
  const { port } = server.address();
  await puzzleServer.start([`http://127.0.0.1:${port}`, `http://localhost:${port}`]);
  console.log(`The demo is at http://127.0.0.1:${port}/`);
});
server.listen(process.env.PORT ?? 8000, '127.0.0.1');
