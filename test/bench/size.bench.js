import { BUDGETS, measureSizes } from '../support/sizes.js';

export default async function ({ lab, report }) {
  const sizes = await measureSizes(lab);
  for (const [name, budget] of Object.entries(BUDGETS))
    report(name, `${sizes[name].toFixed(1)} KB gzip`, budget, sizes[name] <= budget);
}
