// The build bundles this module, which `load.ts` loads when a scenario first names a party or bestiary file.
export { SIDE_FILE_READERS } from '../scenario/side-files.js';
