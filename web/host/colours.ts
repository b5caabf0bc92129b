import type { Changes } from './core.js';

function systemColour(name: string): number {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.cssText = `forced-color-adjust:none;color:${name}`;
  const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return channels.slice(0, 3).reduce((colour, channel) => 256 * colour + Math.round(Number(channel)), 0);
}

/** The background, text and link colours that the user has forced on every page. A canvas does not get them by itself. */
export function forcedColours(): number[] {
  return matchMedia('(forced-colors: active)').matches ? ['Canvas', 'CanvasText', 'LinkText'].map(systemColour) : [];
}

export function setColours({ palette }: Changes): void {
  if (!palette) return;
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(palette.inks)) style.setProperty(`--${name}`, colour);
  style.colorScheme = palette.dark ? 'dark' : 'light';
}
