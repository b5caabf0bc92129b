import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { examplesIn, newFolder, newRepository, promisedBy, run } from '../support/consumer.mjs';

const [program] = examplesIn('docs/cpp.md', 'cpp');
const [installation] = examplesIn('docs/cpp.md', 'sh');
const [withFindPackage, withFetchContent] = examplesIn('docs/cpp.md', 'cmake');

function expectExampleToRun(t, lists, env) {
  const project = newFolder(t);
  writeFileSync(
    join(project, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.25)\nproject(Example CXX)\n${lists}`,
  );
  writeFileSync(join(project, 'example.cpp'), program);
  const log = run('cmake -B build && cmake --build build', project, { ...env, CMAKE_GENERATOR: 'Ninja' });
  assert.doesNotMatch(log, /imgui/i);
  assert.equal(run('build/example', project), promisedBy(program));
}

test('the installed core is found by find_package', (t) => {
  const prefix = newFolder(t);
  run(installation, newFolder(t), { BAYESIDE: process.cwd(), PREFIX: prefix, CMAKE_GENERATOR: 'Ninja' });
  expectExampleToRun(t, withFindPackage, { CMAKE_PREFIX_PATH: prefix });
});

test('the core builds through FetchContent, without ImGui', (t) => {
  expectExampleToRun(t, withFetchContent, { BAYESIDE: `file://${newRepository(t)}` });
});
