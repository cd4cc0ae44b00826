import type { Holder, Table } from '../../table-service/table.js';

// A local key guards nothing, since whoever has the browser has the games. It only names a table and a holder.

const PREFIX = 'local_';

/** A server's keys are 32 characters long, and these are longer. */
export function isLocalKey(key: string): boolean {
  return key.startsWith(PREFIX) && key.length > 32;
}

export function asLocalKey(name: string): string {
  return PREFIX + name;
}

export function localKey(table: Table, holder: Holder): string {
  return asLocalKey(`${table.id}_${holder}_issue${table.reissues[holder] ?? 0}`);
}

export function tableOfKey(key: string): string {
  return key.split('_')[1] ?? '';
}
