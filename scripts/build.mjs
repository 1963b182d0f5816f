import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { notices } from './build/notices.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('tsc');
run('rollup --config --silent');
copyFileSync('src/embed/embed.html', 'dist/embed.html');
writeFileSync('dist/NOTICES.txt', notices());
// Only the browser builds use these, and the package doesn't export them.
rmSync('dist/lib/embed', { recursive: true });
