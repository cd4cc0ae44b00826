import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { eventually, INSECURE_HOST, inspect, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, startYard } from './support/yard.js';

const open = useBrowser();

test('the GM picks another network, and every link and code follows until that network is gone', async () => {
  let hosts = { 'Wi-Fi': 'wifi.test', Ethernet: INSECURE_HOST };
  const addresses = (port) =>
    Object.entries(hosts).map(([network, host]) => ({ network, address: `http://${host}:${port}/` }));
  const yard = await startYard({ addresses, address: (port) => addresses(port)[0].address });
  const gm = await open((await yard.create(BAKE_OFF)).gm);
  const linkFor = (name) => gm.getByLabel(`Link for ${name}`).inputValue();
  async function hostOnReopening() {
    await gm.reload();
    await press(gm, 'Seats');
    return new URL(await linkFor('Mirabel')).hostname;
  }
  expect(await hostOnReopening()).toBe('wifi.test');

  await gm.getByLabel('Network').selectOption({ label: `Ethernet: ${INSECURE_HOST}` });
  for (const name of ['Mirabel', 'Old Tobb', 'the TV'])
    await eventually(() => linkFor(name)).toContain(INSECURE_HOST);
  const link = await linkFor('Mirabel');
  const squares = await gm
    .getByRole('img', { name: 'QR code for Mirabel' })
    .locator('path')
    .getAttribute('d');
  expect(squares.match(/\d+ \d+/g)).toEqual(
    encode(link, { border: 4 }).data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))),
  );
  await inspect(gm, 'networks');
  await sees(await open(link), 'You play Mirabel');
  expect(await hostOnReopening()).toBe(INSECURE_HOST);

  hosts = { 'Wi-Fi': 'wifi.test' };
  expect(await hostOnReopening()).toBe('wifi.test');
  expect(await gm.getByLabel('Network').count()).toBe(0);
});
