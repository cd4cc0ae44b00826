// These bring the sheet's forms with them, so only the GM's page loads them.

export { AmendFighter } from './amend-fighter.js';
export { Reinforce } from './reinforce.js';
