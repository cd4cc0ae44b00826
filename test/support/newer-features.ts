// What the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import { OLDEST } from '../../scripts/browsers.js';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const versionOf = (text) => Number.parseFloat(String(text).replace('≤', ''));

function has({ __compat }, browser) {
  return [__compat.support[browser]]
    .flat()
    .some(
      (support) =>
        support &&
        !support.flags &&
        !support.prefix &&
        !support.alternative_name &&
        versionOf(support.version_added) <= versionOf(OLDEST[browser]) &&
        !(versionOf(support.version_removed) <= versionOf(OLDEST[browser])),
    );
}

/** Names with an underscore are behaviours and events, but for MDN's mark of a static member. */
const entriesOf = (parent) =>
  Object.entries(parent).filter(([key, each]) => /^[a-z][a-z\d]*(_static)?$/i.test(key) && each.__compat);

function describe(owner, [key, feature], places) {
  const lacking = Object.keys(OLDEST).filter((browser) => !has(feature, browser));
  return { owner, name: key.replace('_static', ''), lacking, places };
}

/** Every global and every member of one, with the oldest browsers that lack it. */
export const FEATURES = [javascript.builtins, api].flatMap((group) =>
  entriesOf(group).flatMap(([owner, members]) => [
    describe('globalThis', [owner, members]),
    ...entriesOf(members)
      .filter(([key]) => key !== owner)
      .map((member) => {
        if (['Window', 'WorkerGlobalScope'].includes(owner)) return describe('globalThis', member);
        const places =
          group === api ? [member[0].endsWith('_static') ? 'itself' : 'prototype'] : ['itself', 'prototype'];
        return describe(owner, member, places);
      }),
  ]),
);

function remove(features) {
  const unnamed = { TypedArray: Object.getPrototypeOf(Int8Array) };
  // Every holder is found before any is removed.
  const doomed = features.flatMap(({ owner, name, places }) => {
    // A worker inherits some of its globals.
    if (owner === 'globalThis')
      return [globalThis, globalThis.WorkerGlobalScope?.prototype].map((each) => [each, name]);
    const itself = unnamed[owner] ?? globalThis[owner];
    return places.map((place) => [place === 'itself' ? itself : itself?.prototype, name]);
  });
  for (const [holder, name] of doomed) if (holder) Reflect.deleteProperty(holder, name);
}

/** A script that takes from a page or a worker whatever any of the oldest browsers lacks. */
export const REMOVE_NEWER = `(${remove})(${JSON.stringify(FEATURES.filter(({ lacking }) => lacking.length > 0))});`;
