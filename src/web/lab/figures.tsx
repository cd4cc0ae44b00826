import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type LineChart, lineChart } from '../../charts/line.js';
import type { Odds } from '../../shared-analysis/report.js';
import { describeMethod } from '../../shared-analysis/wording.js';
import { Button } from '../ui/button.js';
import { download } from '../ui/files.js';

type Reported = Parameters<typeof describeMethod>[0] & Pick<Odds, 'notes'>;

/** How the figures were got, and what to beware of. */
export function Method({ of, children }: { of: Reported; children: ComponentChildren }): VNode {
  return (
    <>
      {of.notes.map(({ text }) => (
        <p key={text} class="notice">
          {text}
        </p>
      ))}
      <p class="method">
        {describeMethod(of)} {children}
      </p>
    </>
  );
}

export function Meter({ share }: { share: number }): VNode {
  return (
    <span class="meter" aria-hidden="true">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

/** The command line's chart, which escapes every word in it, drawn to the room there is. */
export function Lines({ chart }: { chart: LineChart }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setWidth(Math.round(contentRect.width) || undefined),
    );
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, []);
  const svg = lineChart({ ...chart, width, bare: true });
  useLayoutEffect(() => {
    holder.current?.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  }, [svg]);
  return <div ref={holder} class="lines" />;
}

export function SaveAs({ name, make }: { name: `${string}.${'svg' | 'csv'}`; make: () => string }): VNode {
  const svg = name.endsWith('.svg');
  return (
    <Button
      icon="download"
      class="small"
      onClick={() => download(name, make(), svg ? 'image/svg+xml' : 'text/csv')}
    >
      {svg ? 'Save the chart' : 'Save as CSV'}
    </Button>
  );
}

export function tint(colour: 'gules' | 'azure' | 'vert', percent: number): string {
  return `color-mix(in srgb, var(--${colour}) ${percent}%, var(--paper))`;
}

/** Red where the first side leads and blue where the second does, pale enough to write on. */
export function leadTint(score: number, strongest: number = 55): string {
  return tint(score >= 0.5 ? 'gules' : 'azure', Math.abs(score - 0.5) * 2 * strongest);
}

export function amountTint(share: number): string {
  return tint('vert', 50 * share);
}

export interface HeatCell {
  readonly text: string;
  readonly tint?: string;
}

interface HeatProps {
  readonly label: string;
  /** What the rows are, and what the columns are. */
  readonly down: string;
  readonly across: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly HeatCell[] }[];
}

/** A heat map that is also its own table of figures. */
export function HeatTable({ label, down, across, columns, rows }: HeatProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may be wider than a phone, and a keyboard must scroll it
    <section class="scrolls" aria-label={label} tabIndex={0}>
      <table class="heat">
        <thead>
          <tr>
            <th rowSpan={2}>{down}</th>
            <th colSpan={columns.length} scope="colgroup">
              {across}
            </th>
          </tr>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells }, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map(({ text, tint }, index) => (
                <td key={index} style={{ background: tint }}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
