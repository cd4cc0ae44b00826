import { expose } from 'comlink';
import { series } from '../../analysis/series.js';
import { importCreatures } from '../../scenario/bestiary-file.js';
import { encounterOdds, howMany } from './encounters/difficulty.js';

const work = { encounterOdds, howMany, importCreatures, series };

export type CampaignWork = typeof work;

expose(work);
