export { type BarChart, barChart } from './bars.js';
export { type HeatMap, heatMap } from './heat.js';
export { type LineChart, lineChart } from './line.js';
