import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request as send } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

const PREFIX = '/puzzle-server';
const DOWN = JSON.stringify({ refused: 'unavailable', message: "The demo's puzzle server is not running." });

/** A puzzle server for the demo, which reaches it under a path of its own address. */
export class DemoServer {
  #port;

  /** Resolves once it is ready, or has failed. The rest of the demo works without it. */
  async start(origins) {
    const data = process.env.PUZZLE_DATA ?? 'puzzle-data/demo';
    const args = ['--port', '0', '--data', data, ...origins.flatMap((origin) => ['--allow', origin])];
    const child = spawn(process.execPath, ['server/dist/main.js', ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
    // Its log of starting and stopping would only bury the demo's address.
    child.stderr.on('data', (text) => String(text).startsWith('{"level":30') || process.stderr.write(text));
    child.on('exit', () => (this.#port = undefined));
    process.on('exit', () => child.kill());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
    const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    this.#port = /:(\d+)\s*$/.exec(said)?.[1];
  }

  takes({ url }) {
    return url.startsWith(`${PREFIX}/`);
  }

  forward(request, response) {
    const fail = () => (response.headersSent ? response.destroy() : response.writeHead(503).end(DOWN));
    if (!this.#port) return fail();
    const { method, headers, url } = request;
    const onward = send({ host: '127.0.0.1', port: this.#port, method, headers, path: url.slice(PREFIX.length) });
    onward.on('response', (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    request.pipe(onward.on('error', fail));
  }

  forwardUpgrade({ url, headers }, socket, head) {
    if (!this.#port) return socket.destroy();
    const onward = connect({ host: '127.0.0.1', port: this.#port, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url.slice(PREFIX.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    onward.write(head);
    pipeline(socket, onward, socket, () => {});
  }
}
