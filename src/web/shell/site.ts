import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { connect } from '../service/connect.js';
import type { Facts, Service } from '../service/service.js';

/** Whatever runs the tables, a server or this browser, and what it says of itself. */
export interface Site {
  readonly service: Service;
  readonly facts: Facts;
}

let connecting: Promise<Site> | undefined;

/** Looks for a server once, however often it is asked. */
export function connected(): Promise<Site> {
  connecting ??= connect();
  return connecting;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  return useContext(SiteContext) as Site;
}
