/** Offers installing and offline visits, from the files beside the page. A frame, a file and a saved copy have none. */
export function install(): void {
  if (window !== parent || !location.protocol.startsWith('http') || 'link' in document.documentElement.dataset) return;
  for (const [rel, href] of Object.entries({ manifest: 'manifest.webmanifest', 'apple-touch-icon': 'icon-180.png' }))
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  // Named for the product, so that a page copied alone into another site cannot start that site's worker.
  void (async () => navigator.serviceWorker.register('bayeside-worker.js'))().catch(() => {
    // It is refused on plain HTTP and in some private windows. The page works without it.
  });
}
