export { barChart } from './bars.js';
export { heatMap } from './heat.js';
export { lineChart } from './line.js';
