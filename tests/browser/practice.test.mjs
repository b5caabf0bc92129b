import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import axe from 'axe-core';
import { strFromU8, unzipSync } from 'fflate';
import {
  button,
  downloadFrom,
  eventually,
  expectAnswer,
  expectText,
  field,
  figure,
  newPage,
  open,
  pageUrl,
  phone,
  ready,
} from './harness.mjs';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });

async function tabTo(page, selector) {
  for (let stop = 0; stop < 40; stop++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab never reaches ${selector}`);
}

const hands = {
  keyboard: {
    async press(page, selector) {
      await tabTo(page, selector);
      await page.keyboard.press('Space');
    },
    async type(page, selector, text) {
      await tabTo(page, selector);
      await page.keyboard.type(text);
    },
  },
  touch: {
    press: (page, selector) => page.locator(selector).tap(),
    async type(page, selector, text) {
      await page.locator(selector).tap();
      await page.keyboard.type(text);
    },
  },
};

async function answerAll(page, { press, type }, count) {
  for (let index = 0; index < count; index++) {
    await page.locator('#proceed').waitFor();
    assert.equal(await page.getByRole('figure').count(), 0);
    const boxes = await page.getByRole('textbox').count();
    for (let box = 0; box < boxes; box++) await type(page, `#reply-${box}`, '99');
    if (boxes === 0) await press(page, '#choice-0');
    await press(page, '#proceed');
    await expectText(page.locator('#verdict'), /You said/);
    await figure(page, 'Nomogram').waitFor();
    await press(page, '#go-on');
  }
}

for (const [name, hand] of Object.entries(hands))
  test(`a lesson and a practice set are finished by ${name}`, async () => {
    const page = await open('view=practice', name === 'touch' ? phone : {});
    await hand.press(page, '#lesson-two-questions');
    await answerAll(page, hand, 3);
    await hand.press(page, '#back');
    await hand.press(page, '#begin-set');
    await answerAll(page, hand, 6);
    await expectText(page.locator('#asked'), /You got [01] of 6 right/);
  });

test('an example is two taps away, can be searched for, and has a short link', async () => {
  const page = await open('', phone);
  await tab(page, 'Examples').tap();
  await field(page, 'Search the examples').fill('taxi');
  await eventually(async () => assert.equal(await page.locator('[id^=example-]').count(), 1));
  await button(page, 'The taxi witness').tap();
  await expectAnswer(page, /^41%/);
  assert.ok(page.url().endsWith('#example=taxi'));
});

test('progress outlasts a reload and can be erased, and an exercise leaves recent work alone', async () => {
  const page = await open('prior=0.2');
  await field(page, 'Pre-test probability').fill('33');
  await tab(page, 'Practice').click();
  await button(page, 'Start').click();
  await field(page, 'Your estimate').fill('99');
  await page.keyboard.press('Enter');
  await page.locator('#verdict').waitFor();
  await page.goto(pageUrl);
  await ready(page);
  assert.equal(await field(page, 'Pre-test probability').inputValue(), '33%');
  await tab(page, 'Practice').click();
  await expectText(page.locator('#progress-0'), /0 of the last 1 right · Needs work/);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
  await button(page, 'Erase progress').click();
  assert.equal(await page.evaluate(() => localStorage.getItem('bayeside:progress')), null);
});

test("a teacher's text stays text in Moodle XML, QTI and the worksheet", async () => {
  const vignette = 'Hb < 8 & <b>pale</b> {1:SA:=x} ]]> "so"';
  const page = await open('view=practice');
  await field(page, 'Vignette').fill(vignette);
  await button(page, 'Add the current case').click();
  // The browser's XML and HTML parsers owe nothing to the writer.
  const read = (xml, item, parts) =>
    page.evaluate(
      ([text, selector, [wording, ...numbers]]) => {
        const parse = (source, type) => new DOMParser().parseFromString(source, type);
        const all = parse(text, 'application/xml');
        const first = all.querySelector(selector);
        return {
          errors: all.querySelectorAll('parsererror').length,
          count: all.querySelectorAll(selector).length,
          text: parse(first.querySelector(wording).textContent, 'text/html').querySelector('p').textContent,
          numbers: numbers.map((number) => Number(first.querySelector(number).textContent).toFixed(3)),
        };
      },
      [xml, item, parts],
    );
  // 80 of 1,070, give or take a twentieth of that.
  const moodle = (await downloadFrom(button(page, 'Moodle XML'))).bytes.toString();
  assert.deepEqual(await read(moodle, 'question', ['questiontext text', 'answer[fraction="100"] text', 'tolerance']), {
    errors: 0,
    count: 7,
    text: vignette,
    numbers: ['7.477', '0.374'],
  });
  const files = unzipSync((await downloadFrom(button(page, 'QTI for Canvas'))).bytes);
  const name = strFromU8(files['imsmanifest.xml']).match(/<file href="(.*?)"/)[1];
  assert.deepEqual(await read(strFromU8(files[name]), 'item', ['mattext', 'vargte', 'varlte']), {
    errors: 0,
    count: 7,
    text: vignette,
    numbers: ['7.103', '7.850'],
  });
  await page.emulateMedia({ media: 'print' });
  await eventually(async () => assert.equal(await page.locator('#handout p').first().textContent(), vignette));
});

test('an embedded set tells its host the score', async () => {
  const page = await newPage();
  const body = await readFile(new URL(pageUrl));
  await page.route('https://course.test/**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: route.request().url().endsWith('/page')
        ? body
        : `<script>addEventListener('message', ({ data }) => { if (data.type === 'bayeside:score') window.score = data; });</script>
           <iframe src="/page#view=practice&seed=3&count=2&nav=hidden" sandbox="allow-scripts" width="800" height="700"></iframe>`,
    }),
  );
  await page.goto('https://course.test/');
  const frame = page.frameLocator('iframe');
  await field(frame, 'Your estimate').fill('99');
  await button(frame, 'Check').click();
  await eventually(async () =>
    assert.deepEqual(await page.evaluate(() => window.score), {
      type: 'bayeside:score',
      right: 0,
      answered: 1,
      count: 2,
    }),
  );
});
