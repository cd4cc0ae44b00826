// The oldest browsers that the web app is built for, and the steps of the build that serve them.
import { fileURLToPath } from 'node:url';

/** Chromium 94 is in televisions from 2023. Workers as modules need Firefox 114, and lookbehind Safari 16.4. */
export const OLDEST = { chrome: '94', firefox: '115', safari: '16.4' };

export const TARGETS = [...Object.entries(OLDEST).map((browser) => browser.join('')), `ios${OLDEST.safari}`];

const POLYFILLS = fileURLToPath(new URL('../src/web/polyfills.ts', import.meta.url));

/** Puts the polyfills first in the page's script and in each worker, which has built-ins of its own. */
export function polyfills() {
  return {
    name: 'polyfills',
    enforce: 'pre',
    // package.json says that no module has side effects, which would have this one dropped.
    async resolveId(source) {
      return source === POLYFILLS ? { ...(await this.resolve(source)), moduleSideEffects: true } : null;
    },
    transform(code, id) {
      const starts =
        id.endsWith('/src/web/main.tsx') || (id.endsWith('.ts') && this.getModuleInfo(id).isEntry);
      return starts ? `import ${JSON.stringify(POLYFILLS)};${code}` : null;
    },
  };
}

/** Gives `dvh` and its kin a fallback in `vh`. They differ only on a phone, and old televisions lack them. */
export const viewportFallbacks = {
  postcssPlugin: 'viewport-fallbacks',
  Declaration(declaration) {
    const value = declaration.value.replace(/(?<=\d)[dsl](v[hw])\b/g, '$1');
    if (value !== declaration.value) declaration.cloneBefore({ value });
  },
};
