import { installMissing, run } from './run.mjs';

installMissing();
installMissing('test/bench');
run('npm run --silent build');
await import('../test/bench/main.js');
