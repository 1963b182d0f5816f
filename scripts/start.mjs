// npm start: installs what is missing, builds the site, and serves it on loopback.
import { createServer } from 'node:http';
import { installMissing, run } from './run.mjs';

installMissing();
console.log('Building…');
run('npm run --silent build:site');

const { default: sirv } = await import('sirv');
const { takeEntry } = await import('../demo/examples/contest/entries.mjs');
const files = sirv('site', { dev: true });
const server = createServer((request, response) => {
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
server.on('listening', () => console.log(`The demo is at http://127.0.0.1:${server.address().port}/`));
server.listen(process.env.PORT ?? 8000, '127.0.0.1');
