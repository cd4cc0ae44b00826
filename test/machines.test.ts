// Starting up on other people's machines: their Node, their shell, their processor and their networks.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import semver from 'semver';
import { renderANSI } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, MAIN } from './support/cli.js';
import { pretending } from './support/machines/index.js';

const read = (file) => readFileSync(file, 'utf8');
const { engines, scripts } = JSON.parse(read('package.json'));
const node = (words, env, cwd = '.') => spawnSync(process.execPath, words, { encoding: 'utf8', env, cwd });

test('engines admits no Node that a dependency refuses', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const refusing = Object.entries(packages).filter(
    ([, each]) => each.engines?.node && !semver.subset(engines.node, each.engines.node),
  );
  expect(refusing.map(([name, each]) => `${name} needs ${each.engines.node}`)).toEqual([]);
});

test.each(['18.20.5', '20.18.3', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '27.1.0'])(
  'Node %s is let in or turned away, as engines says',
  (version) => {
    const { status, stderr } = node(['scripts/check-node.js'], pretending({ node: version }));
    expect({ status, stderr }).toEqual(
      semver.satisfies(version, engines.node)
        ? { status: 0, stderr: '' }
        : { status: 1, stderr: expect.stringMatching(`^Tiltyard needs Node 20 .* this is Node ${version}`) },
    );
  },
);

test('a clone installs again when Node has changed, and not otherwise', () => {
  const manifest = { name: 'clone', type: 'module', engines };
  const clone = folderWith({
    'package.json': JSON.stringify(manifest),
    'package-lock.json': '',
    'npm.js':
      "import { writeFileSync } from 'node:fs'; writeFileSync('node_modules/.package-lock.json', '');",
    'npm.cmd': '@node npm.js',
  });
  writeFileSync(join(clone.path, 'npm'), '#!/bin/sh\nnode npm.js', { mode: 0o755 });
  cpSync('scripts', join(clone.path, 'scripts'), { recursive: true });
  for (const folder of ['src', 'examples', 'dist', 'node_modules']) mkdirSync(join(clone.path, folder));
  clone.write('scripts/build.js', '');
  const ready = (machine) => {
    const env = { ...pretending(machine), PATH: clone.path + delimiter + process.env.PATH };
    const { status, stderr } = node(['scripts/ready.js'], env, clone.path);
    return status === 0 ? stderr.includes('Installing') : stderr;
  };
  expect(ready({ node: '20.18.0' })).toContain('Tiltyard needs Node');
  expect(readdirSync(join(clone.path, 'node_modules'))).toEqual([]);
  const machines = [
    { node: '20.19.0' },
    { node: '20.19.0' },
    { node: '24.1.0' },
    { node: '24.1.0', arch: 'ppc64' },
  ];
  expect(machines.map(ready)).toEqual([true, false, true, true]);
});

test('no instruction passes a flag through "npm … --", which PowerShell drops', () => {
  expect(scripts.lan).toBe(`${scripts.start} --lan`);
  const files = ['docs', 'src', 'bench']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(md|tsx?|js)$/.test(file));
  expect(['README.md', ...files].filter((file) => /npm (start|test|run \S+) -- /.test(read(file)))).toEqual(
    [],
  );
});

test('Windows on ARM is told why the server cannot start, and can use the other commands', () => {
  const env = pretending({ platform: 'win32', arch: 'arm64' });
  expect(node([MAIN, 'serve', '--port', '0', '--data', folderWith().path], env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^error: .* no build for Windows on ARM\. Install the x64 build of Node.*\n$/,
    ),
  });
  expect(node([MAIN, 'odds', 'duel'], env)).toMatchObject({ status: 0, stderr: '' });
});

const [REAL, NONE] = ['a4:83:e7:12:34:56', '00:00:00:00:00:00'];
/** The room's network is last in each. */
const MACHINES = {
  'Windows with VirtualBox, WSL and a VPN': [
    ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
    ['vEthernet (WSL)', '192.168.208.1', '00:15:5d:1f:45:25'],
    ['Ethernet 3', '192.168.77.14', '00:05:9a:3c:7a:00'],
    ['Ethernet', '10.0.0.23', REAL],
  ],
  'Windows with its own card behind a Hyper-V switch': [
    ['VMware Network Adapter VMnet8', '192.168.31.1', '00:50:56:c0:00:08'],
    ['NordLynx', '10.5.0.2', NONE],
    ['vEthernet (External)', '172.20.10.4', REAL],
  ],
  'a Mac with a VPN and a virtual machine': [
    ['utun4', '10.8.0.6', NONE, '255.255.255.255'],
    ['bridge100', '192.168.64.1', '3e:22:fb:b1:00:64'],
    ['en0', '172.16.4.20', REAL],
  ],
  'Linux with Docker, libvirt and ZeroTier, on a campus network': [
    ['virbr0', '192.168.122.1', '52:54:00:aa:bb:cc'],
    ['docker0', '172.17.0.1', '6e:1d:07:11:22:33'],
    ['ztks5abcde', '192.168.192.7', '7a:10:20:30:40:50'],
    ['wlp3s0', '198.51.100.40', REAL],
  ],
};

test.each(Object.entries(MACHINES))(
  '--lan puts the room’s network first on %s, and offers the rest',
  async (_, networks) => {
    const server = spawn(
      process.execPath,
      [MAIN, 'serve', '--lan', '--port', '0', '--data', folderWith().path],
      {
        env: pretending({
          networks: [['lo', '127.0.0.1', NONE], ['unplugged', '169.254.3.9', REAL], ...networks],
        }),
      },
    );
    const exited = once(server, 'exit');
    onTestFinished(async () => {
      server.kill();
      await exited;
    });
    let printed = '';
    server.stdout.setEncoding('utf8').on('data', (text) => {
      printed += text;
    });
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/Ctrl-C.*\[0m\n$/s);
    const [here, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);
    const offers = networks.map(([network, host]) => ({ address: `http://${host}:${port}/`, network }));
    const room = offers.at(-1);

    expect(printed).toContain(`Players join at ${room.address} (${room.network})`);
    expect(printed).toContain(renderANSI(room.address, { border: 2 }));
    for (const { address, network } of offers) expect(printed).toContain(`${address} (${network})`);
    const facts = await (await fetch(`${here}api/facts`)).json();
    expect([facts.address, facts.addresses[0], facts.addresses.length]).toEqual([
      room.address,
      room,
      offers.length,
    ]);
  },
);
