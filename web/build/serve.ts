// Serves dist/ on this machine only: on PORT, or else on the first free port from 8000.

import { context } from 'esbuild';

const port = process.env['PORT'];
const server = await (
  await context({})
).serve({ servedir: 'dist', host: '127.0.0.1', ...(port && { port: Number(port) }) });
console.log(`Bayeside is at http://127.0.0.1:${String(server.port)}/ (Ctrl+C stops it)`);
