import fc from 'fast-check';

/** Asserts a property, on the same inputs in every run. The arguments are those of `fc.property`. */
export const holds = (...property) => fc.assert(fc.property(...property), { seed: 15, numRuns: 150 });

/** Boards from 2×2 up to `longest` a side. */
export const grids = (longest) =>
  fc
    .tuple(fc.integer({ min: 2, max: longest }), fc.integer({ min: 2, max: longest }))
    .map(([columns, rows]) => ({ columns, rows }));
