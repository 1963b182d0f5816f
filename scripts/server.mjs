// npm run server: installs what is missing, builds the server, and runs it in this process.
import { buildServer } from './run.mjs';

buildServer();
// So that a relative path means what it did where the command was typed.
if (process.env.npm_lifecycle_event === 'server') process.chdir(process.env.INIT_CWD ?? '.');
await import('../server/dist/main.js');
