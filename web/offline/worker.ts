// The service worker: it keeps the page and its icons, so that they open without a network.

import { precacheAndRoute } from 'workbox-precaching';

declare const self: { skipWaiting(): Promise<void> };
// Defined by web/build/bundle.ts.
declare const PRECACHED: { url: string; revision: string }[];

precacheAndRoute(PRECACHED, { ignoreURLParametersMatching: [/./] });
// A page in use is one file that has loaded already, so taking over changes only what the next visit gets.
void self.skipWaiting();
