export const colours = { tp: '#c24e00', fn: '#f6c9a8', fp: '#0067a3', tn: '#d3e4f0' };

/** The share of an image's pixels that have a colour. */
export function shareIn({ data }, colour) {
  const wanted = Buffer.from(colour.slice(1), 'hex');
  let found = 0;
  for (let at = 0; at < data.length; at += 4)
    if (wanted.every((value, i) => Math.abs(data[at + i] - value) <= 3)) found++;
  return found / (data.length / 4);
}
