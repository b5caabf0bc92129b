import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installProbe } from '../../bench/probe.ts';
import { newPage, pageUrl, ready } from './harness.mjs';

// In the page, since a round trip for each action would take minutes. Returns any text that shows NaN.
async function act([seed, count]) {
  let state = seed;
  const oneOf = (items) => items[(state = (state * 48_271) % 2_147_483_647) % items.length];
  const leavesThePage = /^(Download|Print|Copy|Save (as|for)|Open (a |another|the second)|Full screen|Moodle|QTI)/;
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (let action = 0; action < count; action++) {
    const controls = all('#mirror :is(button, input, select, [role=slider])').filter(
      (each) => !leavesThePage.test(each.ariaLabel ?? each.textContent),
    );
    const control = oneOf(action % 15 === 0 && all('[role=tab]').length > 0 ? all('[role=tab]') : controls);
    control.focus({ preventScroll: true });
    if (control.matches('input[type=text], select')) {
      if (control.matches('select')) control.value = oneOf([...control.options]).value;
      else control.value = oneOf(['5', '0', '100', '1 in 3', '', 'x', '0,5', '∞']);
      control.dispatchEvent(new Event('input', { bubbles: true }));
    } else if (control.role === 'slider') {
      control.dispatchEvent(new KeyboardEvent('keydown', { key: oneOf(['Home', 'End', 'PageUp']), bubbles: true }));
    } else {
      control.click();
    }
    await new Promise(requestAnimationFrame);
    const [fault] = /.{0,40}\bnan\b/i.exec(document.getElementById('mirror').textContent) ?? [];
    if (fault) return fault;
  }
  return '';
}

test('random use of every view shows no error and no NaN, and its memory stays flat', async () => {
  const page = await newPage({ viewport: { width: 420, height: 400 }, reducedMotion: 'reduce' });
  await page.addInitScript(installProbe);
  await page.goto(pageUrl);
  await ready(page);
  const megabytes = [];
  for (const seed of [1, 2, 3]) {
    assert.equal(await page.evaluate(act, [seed, 400]), '');
    megabytes.push(await page.evaluate(() => window.probe.memories.at(-1).buffer.byteLength / 1e6));
  }
  // The first round fills undo. Memory grows by a fifth at a time.
  assert.ok(megabytes[2] <= 1.5 * megabytes[0] && megabytes[2] < 32, String(megabytes));
});
