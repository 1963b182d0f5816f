export { loadChunk } from '../core/chunks.js';
