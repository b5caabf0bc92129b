// What a test needs to use Bayeside as another project would.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function run(command, cwd, env = {}) {
  return execFileSync('bash', ['-euc', command], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export function newFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'bayeside-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A repository of the working files, so that what is not yet committed is tested too. */
export function newRepository(context) {
  const folder = newFolder(context);
  const files = run('git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  run(
    'git init -q -b main && git add . && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm test',
    folder,
  );
  return folder;
}

export function examplesIn(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'));
  return Array.from(blocks, ([, code]) => code);
}

/** An example's comments say what it prints. */
export function promisedBy(example) {
  return Array.from(example.matchAll(/; \/\/ (.*)$/gm), ([, line]) => `${line}\n`).join('');
}
