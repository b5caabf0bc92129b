/** Unlike `Blob.text()`, a FileReader follows a byte-order mark, which Excel's "Unicode text" has. */
export function textOf(file: Blob, encoding = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsText(file, encoding);
  });
}
