import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newPage } from '../browser/harness.mjs';
import { examplesIn, newFolder, newRepository, promisedBy, run } from '../support/consumer.mjs';
import { serveSite } from '../support/site.mjs';

function install(t, source) {
  const project = newFolder(t);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(`npm install --no-audit "${source}"`, project);
  return project;
}

function expectExamplesToRun(project) {
  const examples = examplesIn('docs/library.md', 'js');
  assert.ok(examples.length >= 2);
  for (const example of examples) {
    writeFileSync(join(project, 'example.js'), example);
    assert.equal(run('node example.js', project), promisedBy(example));
  }
}

test('the packed library installs elsewhere, with types, and runs in Node and in a browser', async (t) => {
  const folder = newFolder(t);
  const project = install(t, join(folder, run(`npm pack --silent --pack-destination "${folder}"`).trim()));
  expectExamplesToRun(project);

  const typed = `${examplesIn('docs/library.md', 'js')[0].replace('] };', '] } as const;')}
    // @ts-expect-error The types are real.
    bayeside.svg(scenario, 'pie');`;
  writeFileSync(join(project, 'typed.ts'), typed);
  run('tsc --strict --noEmit --module nodenext typed.ts', project);

  const library = readFileSync(join(project, 'node_modules/bayeside/dist/lib/bayeside.mjs'));
  const site = await serveSite(t, { files: { '/index.html': '<!doctype html>', '/bayeside.mjs': library } });
  const page = await newPage();
  await page.goto(site.origin);
  assert.equal(
    await page.evaluate(async () => (await (await import('/bayeside.mjs')).load()).parseProbability('1 in 8')),
    0.125,
  );
});

test('it builds itself when installed from a git URL', (t) => {
  expectExamplesToRun(install(t, `git+file://${newRepository(t)}`));
});
