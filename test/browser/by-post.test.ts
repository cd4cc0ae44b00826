import { expect, test } from 'vitest';
import { CHANNEL, startWebhook } from '../server/support/webhook.js';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, dialog, example, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();
const DAY = 86_400_000;

test('a wager by post: labels, a deadline in the reader’s zone, a pause, Discord, the gate and a catch-up', async () => {
  let now = Date.UTC(2031, 0, 6, 12);
  const discord = await startWebhook();
  const yard = await startYard({
    now: () => now,
    channels: discord.channels,
  });
  const table = await yard.create({ ...BAKE_OFF, rules: { extends: 'wager', maxRounds: 3 } });
  const gm = await open(table.gm);

  await press(gm, 'By post');
  await gm.getByLabel('Each round is a').fill('week');
  await gm.getByLabel('Counting from').fill('3');
  await press(gm, 'Save the labels');
  await gm.getByLabel('Time for each round').fill('7');
  await gm.getByLabel('If it is missed').selectOption({ label: 'Probe' });
  await press(gm, 'Set the deadline');
  await gm.getByLabel('Channel').selectOption({ label: 'tavern' });
  await gm.getByLabel('Its code').fill('a guess');
  await gm.getByLabel('Discord id of Old Tobb').fill('123456789012345678');
  await press(gm, 'Save the notices');
  await sees(dialog(gm), 'No channel has that name and code.');
  await inspect(gm, 'by-post');
  await gm.getByLabel('Its code').fill(CHANNEL.code);
  await press(gm, 'Save the notices');
  await sees(gm, 'The notices are saved.');
  await press(gm, 'Close');

  const mirabel = await open(table.seats[0], { ...PHONE, timezoneId: 'Asia/Tokyo' });
  await sees(mirabel, 'round 1 of 3 · week 3');
  expect(await region(mirabel, 'Deadline').innerText()).toMatch(
    /Due by Mon,? 13 Jan,? 21:00 .*plays probe.*ends by Mon,? 27 Jan/i,
  );
  await press(gm, 'Pause');
  await sees(mirabel, 'The clock is paused, with 7 days left.');
  await press(gm, 'Resume');
  await sees(mirabel, 'Due by');
  const marked = mirabel.waitForResponse(/\/seen$/);
  await mirabel.getByLabel('What does Mirabel do?').fill('I bribe the miller.');
  await seal(mirabel, 'Defend');
  await sees(mirabel, 'Sealed: Defend');
  await marked;
  await mirabel.goto('about:blank');

  // Old Tobb never comes, and the round resolves without either of them.
  now += 7 * DAY + 1;
  await yard.tick();
  await sees(region(gm, 'The reveal'), 'Probe');
  await eventually(() => JSON.stringify(discord.messages)).toContain('<@123456789012345678>');
  await press(gm, 'By post');
  await gm.getByLabel('Give the bonus before bets').click();
  await press(gm, 'Close');
  await sees(gm, 'Open the bets');

  await mirabel.goto(table.seats[0]);
  await sees(region(mirabel, 'Since your last visit'), 'Old Tobb: Probe, bet 1.');
  await inspect(mirabel, 'catch-up');
  await press(mirabel, 'Caught up');
  expect(await mirabel.getByRole('radio').count()).toBe(0);
  await mirabel.getByLabel('What does Mirabel do?').fill('I unveil the swan.');
  await press(mirabel, 'Tell it now');
  await sees(region(gm, 'Mirabel'), 'Has spoken');
  await press(gm, 'Open the bets');
  await seal(mirabel, 'Attack');
  await sees(region(gm, 'Mirabel'), 'Sealed');
});

test('standing orders fight on while a player is away, and all of it can be read back', async () => {
  const yard = await startYard();
  const table = await yard.create(example('duel'));
  const [ysolt, rook] = [await open(table.seats[0]), await open(table.seats[1])];
  await pick(ysolt, 'Focus');
  await press(rook, /Attack Ysolt/);
  await eventually(() => story(rook).getByText('Ysolt misses').count()).toBe(2);
  await ysolt.close();
  await rook.close();

  for (let post = 1; post <= 40; post++) await table.command({ type: 'say', text: `Rumour ${post}.` });
  const tv = await open(table.tv);
  await press(tv, 'Show earlier');
  await sees(story(tv), 'Orders for Ysolt');
  const back = await open(table.seats[0]);
  await eventually(() =>
    back
      .locator('.catch-up')
      .getByText(/^Rumour/)
      .count(),
  ).toBe(40);
});

test('a club’s host key is asked for once, a leaked link is reissued, and a conflict is deleted', async () => {
  const yard = await startYard({ hostKey: 'portcullis-portcullis' });
  const gm = await open(yard.url);
  const start = () => press(gm.getByRole('article', { name: 'A duel at dawn' }), 'Start');
  await start();
  await gm.getByLabel('Host key', { exact: true }).fill('drawbridge');
  await press(gm, 'Continue');
  await dialog(gm).getByRole('alert').waitFor();
  await inspect(gm, 'host-key');
  await gm.getByLabel('Host key', { exact: true }).fill('portcullis-portcullis');
  await press(gm, 'Continue');

  await press(gm, 'Seats');
  const link = () => gm.getByLabel('Link for Ysolt', { exact: true }).inputValue();
  const leaked = await link();
  const player = await open(leaked, PHONE);
  await sees(player, 'You play Ysolt');
  await press(region(gm, 'Ysolt'), 'Reissue');
  await press(gm, 'Reissue the link');
  await sees(player, 'This link opens nothing');
  await inspect(player, 'dead-link');
  await eventually(link).not.toBe(leaked);

  const before = gm.url();
  await gm.getByText('The GM’s own link').click();
  await press(region(gm, 'The GM'), 'Reissue');
  await press(gm, 'Reissue the link');
  await eventually(() => gm.url()).not.toBe(before);
  await press(gm, 'Seats');
  await player.goto(await link());
  await sees(player, 'You play Ysolt');
  await press(gm, 'Close');

  await press(gm, 'Table');
  await press(gm, 'Delete');
  await press(gm, 'Delete for good');
  await sees(player, /This link opens nothing|This conflict is gone/);
  await sees(gm, 'Settle it in the yard');
  expect(await region(gm, 'Your conflicts').count()).toBe(0);
  await start();
  await sees(gm, 'You are the GM');
});

test('the dialog shows each fault beside its field and keeps what was typed, and the GM sees a dead webhook', async () => {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels, warn() {} });
  const table = await yard.create(BAKE_OFF);
  const gm = await open(table.gm);
  const field = (label) => gm.getByLabel(label);
  const faultOf = (label) =>
    eventually(() =>
      field(label).evaluate((input) => input.parentElement.querySelector('.fault')?.textContent ?? ''),
    );

  await press(gm, 'By post');
  await field('Time for each round').fill('400');
  await press(gm, 'Set the deadline');
  await faultOf('Time for each round').toBe('Allow a year at the most.');
  await field('Time for each round').fill('3');
  await field('Remind, hours before').fill('72');
  await press(gm, 'Set the deadline');
  await faultOf('Remind, hours before').toContain('which is 3 days');
  await field('Channel').selectOption({ label: 'tavern' });
  await field('Its code').fill('a guess');
  await field('Discord id of Mirabel').fill('@mirabel');
  await field('Discord id of Old Tobb').fill(' <@123456789012345678> ');
  await field('Discord id of the GM').fill('1234');
  await field('A name for round 1 alone').fill('The feast');
  await press(gm, 'Save the notices');
  for (const who of ['Mirabel', 'the GM']) await faultOf(`Discord id of ${who}`).toContain('17 to 20 digits');
  await faultOf('Discord id of Old Tobb').toBe('');
  await inspect(gm, 'by-post-faults');

  await gm.keyboard.press('Escape');
  await gm.reload();
  await press(gm, 'By post');
  const typed = [
    'Time for each round',
    'Remind, hours before',
    'Discord id of Mirabel',
    'A name for round 1',
  ];
  expect(await Promise.all(typed.map((label) => field(label).inputValue()))).toEqual([
    '3',
    '72',
    '@mirabel',
    'The feast',
  ]);
  for (const who of ['Mirabel', 'the GM']) await field(`Discord id of ${who}`).fill('');
  await field('Its code').fill('a guess');
  await press(gm, 'Save the notices');
  await faultOf('Its code').toContain('No channel has that name and code.');

  discord.script.push({ status: 404, answer: { code: 10_015, message: 'Unknown Webhook' } });
  await field('Its code').fill(CHANNEL.code);
  await press(gm, 'Save the notices');
  await sees(gm, 'The notices are saved.');
  await press(gm, 'Close');
  await sees(gm, /Messages are not reaching “tavern”.*Unknown Webhook/);
  expect(discord.requests[0].body.allowed_mentions.users).toEqual(['123456789012345678']);
  await inspect(gm, 'dead-webhook');
});

test('removing a paused deadline removes the clock, and an abandoned conflict offers nothing', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF, { post: { deadline: { hours: 24 } } });
  const gm = await open(table.gm);
  await press(gm, 'Pause');
  await sees(region(gm, 'Deadline'), 'The clock is paused');
  await press(gm, 'By post');
  await press(gm, 'Remove it');
  await press(gm, 'Close');
  await eventually(() => region(gm, 'Deadline').count()).toBe(0);

  await table.command({ type: 'post', post: { deadline: { hours: 24 } } });
  await table.next(BAKE_OFF);
  const mirabel = await open(table.seats[0], PHONE);
  await mirabel.getByRole('link', { name: 'The conflict before' }).click();
  await sees(mirabel, /The table has (gone|moved) on/);
  expect([await mirabel.getByRole('radio').count(), await region(mirabel, 'Deadline').count()]).toEqual([
    0, 0,
  ]);
  await inspect(mirabel, 'abandoned');
});

test('the GM’s form says that a forum requires a tag, until whoever runs the server has given one', async () => {
  const tag = '123456789012345678';
  const discord = await startWebhook({ forum: true, requiredTag: tag });
  const yard = await startYard({ channels: discord.channels, warn() {} });
  const gm = await open((await yard.create(BAKE_OFF)).gm);
  await press(gm, 'By post');
  await gm.getByLabel('Channel').selectOption({ label: 'tavern' });
  await gm.getByLabel('Its code').fill(CHANNEL.code);
  await press(gm, 'Save the notices');
  await sees(dialog(gm), 'This forum requires a tag on each post.');
  await inspect(gm, 'forum-tag');

  discord.channels.get(CHANNEL.name).tags = [tag];
  await yard.restart(async () => {});
  await eventually(() => discord.threads.size).toBe(1);
  await eventually(() => gm.getByText('Messages are not reaching').count()).toBe(0);
});
