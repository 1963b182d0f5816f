import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../../scripts/build/source.mjs';

const { ClockJumpGuard } = await importSource('server/src/database/clock-jump.ts');
const DAY = 86_400_000;

test('a clock that jumps after the server has run for long is believed no sooner', () => {
  const guard = new ClockJumpGuard();
  const check = (...days) => guard.check(...days.map((day) => day * DAY)).now / DAY;
  for (let day = 1; day <= 100; day++) assert.equal(check(999 + day, 1000 + day, day), 1000 + day);
  assert.deepEqual([check(1100, 1466, 101), check(1102, 1467, 102)], [1102, 1104]);
});
