import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES, type Side } from '../../../core/step.js';
import { useSite } from '../../shell/site.js';
import { NumberField, type Option, Segments } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { RealDice } from '../gm/real-dice.js';
import { AmendSide } from './amend-side.js';
import { type DeviceUse, deviceUseName } from './device.js';
import { PassRound } from './pass-round.js';
import { SeatDesk } from './seat-desk.js';

const MOST_BONUS_BUTTONS = 5;

export function GmDesk({ revealing }: { revealing: boolean }): VNode {
  const { facts } = useSite();
  const { view } = useTable<WagerView>();
  const [use, setUse] = useStored<DeviceUse>(deviceUseName(view.id), facts.kind === 'local' ? 'pass' : 'run');
  const uses: Option<DeviceUse>[] = [
    { value: 'run', label: 'Just run it' },
    ...SIDES.map((side) => ({ value: side, label: `Play ${view.sides[side].name}` })),
    { value: 'pass', label: 'Pass it round' },
  ];
  return (
    <>
      {view.prompt?.kind === 'dice' && !revealing && <RealDice key={view.prompt.id} prompt={view.prompt} />}
      <div class="panel stack">
        <div class="rulings">
          <Rulings side={0} />
          <Rulings side={1} />
        </div>
        {view.gate && (
          <Act class="primary large" command={{ type: 'open-bets', round: view.round }}>
            Open the bets
          </Act>
        )}
        <Segments
          label="On this device"
          hint={
            use === 'run' &&
            facts.kind === 'server' &&
            'Players choose on their own phones: give them their links under Seats.'
          }
          options={uses}
          value={use}
          onChange={setUse}
        />
        {use === 'pass' && !revealing && <PassRound key={view.round} />}
      </div>
      {typeof use === 'number' && !revealing && <SeatDesk seat={view.sides[use].speaker} />}
    </>
  );
}

function Rulings({ side }: { side: Side }): VNode {
  const { view, attempt } = useTable<WagerView>();
  const [amending, setAmending] = useState(false);
  const { name, roleplay } = view.sides[side];
  const most = view.rules.maxRoleplay;
  const label = `Role-play bonus for ${name}`;
  function give(bonus: number | null): void {
    if (bonus !== null) void attempt({ type: 'change', change: { type: 'roleplay', side, bonus } });
  }
  return (
    <div class="row foot apart">
      {most > MOST_BONUS_BUTTONS ? (
        <NumberField label={label} min={0} max={most} value={roleplay} onChange={give} />
      ) : (
        most > 0 && (
          <Segments
            label={label}
            options={Array.from({ length: most + 1 }, (_, value) => ({ value, label: `${value}` }))}
            value={roleplay}
            onChange={give}
          />
        )
      )}
      <button type="button" class="small" aria-label={`Amend ${name}`} onClick={() => setAmending(true)}>
        Amend
      </button>
      {amending && <AmendSide side={side} onClose={() => setAmending(false)} />}
    </div>
  );
}
