import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { useStored } from '../ui/stored.js';
import { PAGES } from './pages.js';
import { hrefOf } from './route.js';

const NIGHT = matchMedia('(prefers-color-scheme: dark)');

export function Masthead({ page, onSkip }: { page: string; onSkip: () => void }): VNode {
  return (
    <header class="masthead">
      <Button class="skip" onClick={onSkip}>
        Skip to the page
      </Button>
      <a class="brand" href="#/">
        <img src="./icon.svg" alt="" width="32" height="32" />
        <span>Tiltyard</span>
      </a>
      <nav aria-label="Tiltyard">
        {Object.entries(PAGES).map(
          ([name, { label }]) =>
            label && (
              <a key={name} href={hrefOf(name)} aria-current={name === page ? 'page' : undefined}>
                {label}
              </a>
            ),
        )}
      </nav>
      <ThemeButton />
    </header>
  );
}

function ThemeButton(): VNode {
  const [chosen, choose] = useStored<'light' | 'dark' | null>('theme', null);
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const [night, setNight] = useState(NIGHT.matches);
  useLayoutEffect(() => {
    NIGHT.onchange = ({ matches }: MediaQueryListEvent): void => setNight(matches);
  }, []);
  const dark = chosen ? chosen === 'dark' : night;
  return (
    <Button
      icon={dark ? 'sun' : 'moon'}
      class="theme"
      aria-label={dark ? 'Switch to light' : 'Switch to dark'}
      onClick={() => choose(dark ? 'light' : 'dark')}
    />
  );
}
