// Other people's data sets, which stay outside the project.

import { join } from 'node:path';

const folder = process.env.BAYESIDE_CORPUS;

export const needsCorpus = { skip: !folder && 'BAYESIDE_CORPUS is not set' };
export const corpusPath = (path) => join(folder, path);
export { corpusText } from '../../bench/corpus.ts';
