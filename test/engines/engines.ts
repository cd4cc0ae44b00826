// Starts each browser, through its own WebDriver server. Nothing here fetches a driver or a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { inject, onTestFinished } from 'vitest';
import { INSECURE_HOST, OFF_THE_NETWORK } from '../browser/support/browser.js';
import { folderWith } from '../support/cli.js';

const programs = inject('programs');

/** Hooks run in reverse, so the browser is closed first, then its driver, and then its files are removed. */
async function session(server: string, capabilities: object, environment = {}) {
  const { path } = folderWith();
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(server, {
    loopback: true,
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`],
    env: { ...process.env, HOME: path, TMPDIR: path, ...environment },
  });
  onTestFinished(() => service.kill());
  const driver = await WebDriver.createSession(
    new Executor(new HttpClient(await service.start(120_000))),
    capabilities,
  );
  onTestFinished(() => driver.quit());
  return driver;
}

async function startDisplay() {
  const xvfb = spawn(programs.xvfb, ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void xvfb.kill());
  const [number] = await once(xvfb.stdout, 'data');
  return `:${Number(number)}`;
}

const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
};

const QUIET_CHROMIUM = [
  ...OFF_THE_NETWORK,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export const ENGINES = [
  {
    name: 'firefox',
    host: '127.0.0.1',
    start: () =>
      session(programs.geckodriver, {
        'moz:firefoxOptions': { binary: programs.firefox, args: ['-headless'], prefs: QUIET_FIREFOX },
      }),
  },
  {
    name: 'webkit',
    host: '127.0.0.1',
    // WebKitGTK has no headless mode, and makes no requests of its own.
    start: async () =>
      session(
        programs.webkitDriver,
        {},
        { DISPLAY: await startDisplay(), GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
      ),
  },
  {
    name: 'chromium-insecure',
    host: INSECURE_HOST,
    start: () =>
      session(programs.chromedriver, {
        'goog:chromeOptions': {
          binary: programs.chromium,
          args: ['--headless', ...QUIET_CHROMIUM, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
        },
      }),
  },
];
