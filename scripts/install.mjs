// Installs the dependencies of the folder that is named, if they are missing.
import { installMissing } from './run.mjs';

installMissing(process.argv[2]);
