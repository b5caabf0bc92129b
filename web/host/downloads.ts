// About 2,200 pixels across, which fills a slide.
const pngScale = 3;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari asks first, and reads the file only then.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 120_000);
}

function dataUrl(content: BlobPart, type: string): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.readAsDataURL(new Blob([content], { type }));
  });
}

/** An image cannot use the page's fonts, so `svgWith` is given a style sheet that holds them. */
export async function pngOf(svgWith: (style: string) => string, fonts: ArrayBuffer[]): Promise<Blob> {
  const sources = await Promise.all(fonts.map((font) => dataUrl(font, 'font/ttf')));
  const faces = sources.map(
    (source, index) => `@font-face{font-family:Page;font-weight:${index ? '600' : '400'};src:url(${source})}`,
  );
  const image = new Image();
  image.src = await dataUrl(svgWith(`${faces.join('')}text{font-family:Page,sans-serif}`), 'image/svg+xml');
  await image.decode();
  const canvas = new OffscreenCanvas(pngScale * image.width, pngScale * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
