import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useLab } from '../support/play.js';
import { BUDGETS, measureSizes } from '../support/sizes.js';

const lab = useLab();

test('every download is within its budget', async () => {
  const sizes = await measureSizes(lab);
  for (const [name, budget] of Object.entries(BUDGETS))
    assert.ok(sizes[name] <= budget, `${name} is ${sizes[name]} KB, over its ${budget}`);
});
