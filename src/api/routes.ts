import * as z from 'zod';
import * as campaign from '../campaign/shapes.js';
import { moveShape } from '../match/command-schema.js';
import { adviceShape, oddsShape } from '../table-service/answers/figures.js';
import { linksShape, tableSummaryShape } from '../table-service/answers/table.js';
import { viewShape } from '../table-service/answers/view.js';
import {
  conflictCommandShape,
  logQueryShape,
  newConflictShape,
  nextConflictShape,
  oddsQueryShape,
  reissueShape,
  seenShape,
} from '../table-service/requests.js';
import { factsShape, logShape, okShape, recordShape } from './answers.js';

export interface Route {
  readonly method: 'get' | 'post' | 'delete';
  readonly path: string;
  readonly summary: string;
  /** Whose key it takes. `seat` is a seat's or the GM's, and `any` a spectator's too. The last two are keys to a campaign. */
  readonly key: 'none' | 'any' | 'seat' | 'gm' | 'campaign-gm' | 'campaign-player';
  /** Only on a server that has one. */
  readonly needsHostKey?: true;
  readonly takesIdempotencyKey?: true;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly status?: 201;
  readonly type?: 'text/markdown' | 'text/event-stream';
  readonly answer: z.ZodType;
}

function routesOf(method: Route['method']): (path: string, details: Omit<Route, 'method' | 'path'>) => Route {
  return (path, details) => ({ method, path, ...details });
}

const [get, post, del] = [routesOf('get'), routesOf('post'), routesOf('delete')];
const CONFLICT = '/api/conflicts/:id';

export const TABLE_ROUTES = {
  health: get('/api/health', { summary: 'Whether the server is up', key: 'none', answer: okShape }),
  facts: get('/api/facts', { summary: 'How the server is set up', key: 'none', answer: factsShape }),
  openapi: get('/api/openapi.json', {
    summary: 'This description',
    key: 'none',
    answer: z.looseObject({ openapi: z.string() }),
  }),
  create: post('/api/conflicts', {
    summary: 'Start a conflict at a new table',
    key: 'none',
    needsHostKey: true,
    body: newConflictShape,
    status: 201,
    answer: linksShape,
  }),
  importRecord: post('/api/imports', {
    summary: 'Open a record at a new table',
    key: 'none',
    needsHostKey: true,
    body: recordShape,
    status: 201,
    answer: linksShape,
  }),
  table: get('/api/table', {
    summary: 'The conflicts that a key opens',
    key: 'any',
    answer: tableSummaryShape,
  }),
  view: get(CONFLICT, { summary: 'This key’s view', key: 'any', answer: viewShape }),
  remove: del(CONFLICT, { summary: 'Delete the conflict', key: 'gm', answer: okShape }),
  events: get(`${CONFLICT}/events`, {
    summary: 'This key’s view as server-sent events, starting with the present one',
    key: 'any',
    type: 'text/event-stream',
    answer: z.string().describe('Each event’s data is a View. That of an event named `end` is an Error.'),
  }),
  log: get(`${CONFLICT}/log`, {
    summary: 'Up to 100 log entries: those just before the id `before`, or just after the id `after`',
    key: 'any',
    query: logQueryShape,
    answer: logShape,
  }),
  move: post(`${CONFLICT}/moves`, {
    summary: 'Answer a prompt. Sent again, it does nothing',
    key: 'seat',
    body: moveShape,
    answer: viewShape,
  }),
  command: post(`${CONFLICT}/commands`, {
    summary: 'Narrate, withdraw, leave orders, or do what only the GM can',
    key: 'seat',
    takesIdempotencyKey: true,
    body: conflictCommandShape,
    answer: viewShape,
  }),
  seen: post(`${CONFLICT}/seen`, {
    summary: 'Mark the log as read up to an entry',
    key: 'seat',
    body: seenShape,
    answer: okShape,
  }),
  links: get(`${CONFLICT}/links`, { summary: 'Every key', key: 'gm', answer: linksShape }),
  reissue: post(`${CONFLICT}/reissue`, {
    summary: 'Replace a key',
    key: 'gm',
    body: reissueShape,
    answer: linksShape,
  }),
  next: post(`${CONFLICT}/next`, {
    summary: 'Start the next conflict at this table',
    key: 'gm',
    needsHostKey: true,
    body: nextConflictShape,
    status: 201,
    answer: linksShape,
  }),
  record: get(`${CONFLICT}/record`, {
    summary: 'The record, with no unrevealed pick',
    key: 'gm',
    answer: recordShape,
  }),
  markdown: get(`${CONFLICT}/markdown`, {
    summary: 'The whole log as this key may read it',
    key: 'any',
    type: 'text/markdown',
    answer: z.string(),
  }),
  odds: get(`${CONFLICT}/odds`, {
    summary: 'The odds from here, if the view has `oddsOffered`',
    key: 'any',
    query: oddsQueryShape,
    answer: oddsShape,
  }),
  advice: get(`${CONFLICT}/advice`, {
    summary: 'The best play now, if the view has `oddsOffered`',
    key: 'seat',
    answer: adviceShape,
  }),
};

/** A key opens one campaign, so no path names one. */
export const CAMPAIGN_ROUTES = {
  createCampaign: post('/api/campaigns', {
    summary: 'Start a campaign',
    key: 'none',
    needsHostKey: true,
    body: campaign.newCampaignShape,
    status: 201,
    answer: campaign.campaignLinksShape,
  }),
  importCampaign: post('/api/campaigns/imports', {
    summary: 'Open a campaign’s file as a new campaign',
    key: 'none',
    needsHostKey: true,
    body: campaign.campaignFileShape,
    status: 201,
    answer: campaign.campaignLinksShape,
  }),
  campaign: get('/api/campaign', {
    summary: 'Its entries, or those changed after the revision `since`, and its fights',
    key: 'campaign-gm',
    query: campaign.sinceQueryShape,
    answer: campaign.contentsShape,
  }),
  removeCampaign: del('/api/campaign', {
    summary: 'Delete the campaign',
    key: 'campaign-gm',
    answer: okShape,
  }),
  editCampaign: post('/api/campaign/edits', {
    summary: 'Add, change or delete entries. Sent again, it does nothing',
    key: 'campaign-gm',
    body: campaign.editsShape,
    answer: campaign.contentsShape,
  }),
  campaignFile: get('/api/campaign/file', {
    summary: 'The campaign as one file, with no key in it',
    key: 'campaign-gm',
    answer: campaign.campaignFileShape,
  }),
  campaignLinks: get('/api/campaign/links', {
    summary: 'Every key to the campaign',
    key: 'campaign-gm',
    answer: campaign.campaignLinksShape,
  }),
  reissueCampaign: post('/api/campaign/reissue', {
    summary: 'Replace a key to the campaign',
    key: 'campaign-gm',
    body: campaign.campaignReissueShape,
    answer: campaign.campaignLinksShape,
  }),
  startEncounter: post('/api/campaign/fights', {
    summary:
      'Start an encounter with its characters as they are now, at a new table or after a table’s last conflict',
    key: 'campaign-gm',
    needsHostKey: true,
    body: campaign.startShape,
    status: 201,
    answer: linksShape,
  }),
  fight: get('/api/campaign/fight', {
    summary: 'Which characters have the seats and links at one of its tables',
    key: 'campaign-gm',
    query: campaign.fightQueryShape,
    answer: campaign.fightStateShape,
  }),
  followTable: post('/api/campaign/tables', {
    summary: 'Make a table one of the campaign’s fights, with its seats given to characters by id or by name',
    key: 'campaign-gm',
    body: campaign.followShape,
    answer: okShape,
  }),
  character: get('/api/campaign/character', {
    summary: 'This player’s character, and their keys to their fights',
    key: 'campaign-player',
    answer: campaign.playerViewShape,
  }),
};

/** Every route. The server is built from this table, and so is its OpenAPI description. */
export const ROUTES = { ...TABLE_ROUTES, ...CAMPAIGN_ROUTES };

export type RouteName = keyof typeof ROUTES;
