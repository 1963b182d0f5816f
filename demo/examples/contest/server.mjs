// The contest by itself: node server.mjs
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { takeEntry } from './entries.mjs';

const DIST = new URL('.', import.meta.resolve('puzzle-elements/dist/loader.js'));
const TYPES = { html: 'text/html; charset=utf-8', js: 'text/javascript', css: 'text/css' };

const server = createServer(async (request, response) => {
  if (request.method === 'POST') return takeEntry(request, response);
  const asset = /^\/dist\/((?:chunks\/)?\w[\w.-]*\.(js|css))(\?|$)/.exec(request.url);
  const body = await readFile(asset ? new URL(asset[1], DIST) : new URL('index.html', import.meta.url)).catch(
    () => undefined,
  );
  response.writeHead(body ? 200 : 404, { 'content-type': TYPES[asset?.[2] ?? 'html'] }).end(body);
});

server.listen(process.env.PORT ?? 8001, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
