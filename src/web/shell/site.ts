import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Facts, Service } from '../service/service.js';

/** Whatever runs the tables, a server or this browser, and what it says of itself. */
export interface Site {
  readonly service: Service;
  readonly facts: Facts;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  return useContext(SiteContext) as Site;
}
