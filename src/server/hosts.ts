import { hostname, networkInterfaces } from 'node:os';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { TiltyardError } from '../core/errors.js';
import { quoted } from '../parsing/names.js';
import { ServiceError } from '../table-service/errors.js';

// Any site can point its own name at this machine, and a browser then lets that site's pages use the server.
// Such a request still has the site's name in its Host header, so the server answers only to names that it knows.

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** The name or IP address in a web address, in the one form in which names are compared. */
function nameIn(address: string): string {
  return URL.canParse(address) ? new URL(address).hostname.replace(/\.$/, '') : '';
}

/** Reads a value of --allow-host. Any scheme, port or path is dropped, so a whole address may be pasted. */
export function hostNameOf(typed: string): string {
  const name = nameIn(typed.includes('://') ? typed : `http://${typed}`);
  if (/^[\w-]+(\.[\w-]+)*$|^\[[\da-f:]+\]$/.test(name)) return name;
  throw new TiltyardError(
    'bad-input',
    `--allow-host takes one name or IP address, such as yard.example.org, not ${quoted(typed)}.`,
  );
}

/** Looked up each time, since a laptop's name and addresses change as it moves between networks. */
function machineNames(): string[] {
  const [short] = hostname().split('.');
  const addresses = Object.values(networkInterfaces())
    .flatMap((adapter = []) => adapter)
    .map(({ address, family }) => (family === 'IPv6' ? `[${address}]` : address));
  return [hostname(), short, `${short}.local`, ...addresses].map((name) => nameIn(`http://${name}`));
}

/** Refuses a request unless it is addressed to this machine, or to one of the `allowed` names. */
export function knownHostsOnly(allowed: readonly string[]): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return (context, next) => {
    const name = nameIn(context.req.url);
    const isKnown =
      LOOPBACK.test(name) ||
      allowed.includes(name) ||
      name === context.env.incoming.socket.localAddress ||
      machineNames().includes(name);
    if (isKnown) return next();
    throw new ServiceError(
      'forbidden',
      `This Tiltyard server does not answer to the name ${quoted(name)}. If you run it and that name is yours, start it with: --allow-host ${/^[\w.:[\]-]+$/.test(name) ? name : 'NAME'}`,
    );
  };
}
