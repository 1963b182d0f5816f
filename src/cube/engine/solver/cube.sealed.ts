import type { Solver } from '../../../core/solver.js';
import type { Turn } from '../turn.js';
import { type Question, solve } from './solve.js';

export default (): Solver<Question, Turn[]> => solve;
