export { deflateSync, inflateSync, strFromU8, strToU8, zipSync } from 'fflate';
