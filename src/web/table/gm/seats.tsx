import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatPlayer } from '../../../match/index.js';
import type { LinkName } from '../../service/service.js';
import { tableHref } from '../../shell/keys.js';
import { go } from '../../shell/route.js';
import { useSite } from '../../shell/site.js';
import { Dialog } from '../../ui/dialog.js';
import { type Option, SelectField } from '../../ui/fields.js';
import { messageOf, useLoad } from '../../ui/hooks.js';
import { Icon } from '../../ui/icon.js';
import { Problem } from '../../ui/notice.js';
import { Shield } from '../../ui/shield.js';
import { isLive, useTable } from '../context.js';
import { CoverButton } from '../covered.js';
import { useDevice } from '../device.js';
import { AddressChoice, Invitation } from './invitation.js';
import { reissueGmKey } from './reissue.js';

const PLAYERS: readonly Option<SeatPlayer>[] = [
  { value: 'person', label: 'A person' },
  { value: 'computer', label: 'The computer' },
  { value: 'easy', label: 'The computer, going easy' },
];

const ONE_LINK = 'The old link stops working at once, on every device.';
const EVERY_LINK =
  'This replaces every link at the table, the players’ too. This browser keeps your new one.';

export function Seats({ onClose }: { onClose: () => void }): VNode {
  const { service, facts } = useSite();
  const { view, whole, credentials, screens, attempt } = useTable();
  const { shared } = useDevice(view);
  const [uncovered, setUncovered] = useState<LinkName | null>(null);
  const [reissued, setReissued] = useState(0);
  const { value: links, error } = useLoad(() => service.links(credentials), [view.seats.length, reissued]);
  const linked = facts.kind === 'server';

  async function reissue(link: LinkName): Promise<void> {
    if (link === 'gm') return go(tableHref(await reissueGmKey(service, credentials)), { replace: true });
    await service.reissue(credentials, link);
    setReissued(reissued + 1);
  }

  function invite(link: LinkName, name: string, key: string | undefined): VNode | null {
    if (!linked || !key) return null;
    // Players gather round this dialog on any device, and a hidden fighter's link shows its numbers.
    const secret = link !== 'spectator' && (shared || (link !== 'gm' && screens.hidden?.heldIn(whole, link)));
    return (
      <>
        {secret && (
          <CoverButton
            what={`the code for ${name}`}
            uncovered={uncovered === link}
            onChange={(on) => setUncovered(on ? link : null)}
          />
        )}
        {(!secret || uncovered === link) && (
          <Invitation
            name={name}
            href={tableHref(key)}
            warning={link === 'gm' ? EVERY_LINK : ONE_LINK}
            onReissue={() => reissue(link)}
          />
        )}
      </>
    );
  }

  return (
    <Dialog title="Seats" wide onClose={onClose}>
      {!linked ? (
        <p class="notice">
          This game lives only in this browser, so it has no links to share. For everyone’s phones, run{' '}
          <code>tiltyard serve --lan</code>.
        </p>
      ) : facts.shared ? (
        <p>
          Each player scans a code or opens a link, on as many devices as they like. It lasts for every
          conflict at this table.
        </p>
      ) : (
        <p class="notice">
          These links open only on this computer. For phones in the room, start the server with{' '}
          <code>npm run lan</code>, or <code>tiltyard serve --lan</code>.
        </p>
      )}
      {!linked && links && (
        <a href={tableHref(links.spectatorKey)} target="_blank" rel="noreferrer">
          Open the TV view in another window of this browser
        </a>
      )}
      <Problem>{error ? messageOf(error) : null}</Problem>
      {linked && <AddressChoice />}
      <div class="columns seats">
        {view.seats.map(({ name, side, player }, seat) => (
          <section key={seat} class={`stack tight seat side-${side}`} aria-label={name}>
            <h3 class="with-shield">
              <Shield name={view.sides[side].name} side={side} />
              {name}
            </h3>
            {invite(seat, name, links?.seats[seat]?.key)}
            {isLive(view) && (
              <SelectField
                label="Played by"
                options={PLAYERS}
                value={player}
                onChange={(next) => attempt({ type: 'player', seat, player: next })}
              />
            )}
            {isLive(view) && player === 'person' && screens.SeatSettings && (
              <screens.SeatSettings seat={seat} />
            )}
          </section>
        ))}
        {linked && (
          <section class="stack tight seat" aria-label="The TV">
            <h3 class="with-shield">
              <Icon name="screen" />
              TV and spectators
            </h3>
            {invite('spectator', 'the TV', links?.spectatorKey)}
            <small>It can only watch, and sees no secret.</small>
          </section>
        )}
      </div>
      {linked && (
        <details>
          <summary>The GM’s own link: show it to nobody</summary>
          <div class="columns seats">
            <section class="stack tight seat" aria-label="The GM">
              {invite('gm', 'the GM', links?.gmKey)}
            </section>
          </div>
        </details>
      )}
    </Dialog>
  );
}
