import type { VNode } from 'preact';
import { SIDES } from '../../../core/step.js';
import { useSite } from '../../shell/site.js';
import { type Option, Segments } from '../../ui/fields.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { type DeviceUse, useDevice } from '../device.js';
import { RealDice } from '../gm/real-dice.js';
import { SeatControls } from './seat-controls.js';

export function GmControls({ revealing }: { revealing: boolean }): VNode {
  const { facts } = useSite();
  const { view } = useTable<WagerView>();
  const { use, setUse } = useDevice(view);
  const uses: Option<DeviceUse>[] = [
    { value: 'run', label: 'Only the GM' },
    ...SIDES.map((side) => ({ value: side, label: `Play ${view.sides[side].name}` })),
    { value: 'pass', label: 'Pass it round' },
  ];
  return (
    <>
      {view.prompt?.kind === 'dice' && !revealing && <RealDice key={view.prompt.id} prompt={view.prompt} />}
      {view.gate && (
        <Act class="primary large" command={{ type: 'open-bets', round: view.round }}>
          Open the bets
        </Act>
      )}
      <div class="panel stack device">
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
      </div>
      {typeof use === 'number' && !revealing && <SeatControls seat={view.sides[use].speaker} />}
    </>
  );
}
