import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeIdeData } from './build/ide-data.mjs';
import { reserveCss } from './build/loader-data.mjs';
import { readManifest } from './build/manifest.mjs';
import { notices } from './build/notices.mjs';
import { writeReactComponents } from './build/react.mjs';
import { writePluginZip } from './build/wordpress.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('tsc');
run('rollup --config --silent');
copyFileSync('src/embed/embed.html', 'dist/embed.html');
writeFileSync('dist/reserve.css', reserveCss);
writeFileSync('dist/NOTICES.txt', notices());

const manifest = readManifest();
const { PUZZLE_NAMES, fieldsByTag } = await import('../dist/lib/embed/fields.js');
writeIdeData(manifest);
writeReactComponents(manifest);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writePluginZip({ fields: fieldsByTag(manifest), puzzleNames: PUZZLE_NAMES, version });
// Only the browser builds use these, and the package doesn't export them.
rmSync('dist/lib/embed', { recursive: true });
