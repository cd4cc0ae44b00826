import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tableHref } from '../../shell/keys.js';
import { useSite } from '../../shell/site.js';
import { CopyLink } from '../../ui/copy.js';
import { Confirm } from '../../ui/dialog.js';
import { QrCode } from './qr.js';

interface InvitationProps {
  readonly name: string;
  readonly linkKey: string;
  readonly warning: string;
  readonly onReissue: () => Promise<void>;
}

/** One key, as a QR code and a link. */
export function Invitation({ name, linkKey, warning, onReissue }: InvitationProps): VNode {
  const { facts } = useSite();
  const [reissuing, setReissuing] = useState(false);
  const link = new URL(tableHref(linkKey), facts.address ?? location.href).href;
  return (
    <>
      <QrCode text={link} label={`QR code for ${name}`} />
      <CopyLink label={`Link for ${name}`} link={link} />
      <div class="row apart">
        <a href={tableHref(linkKey)} target="_blank" rel="noreferrer">
          Open in a new tab
        </a>
        <button type="button" class="small quiet" onClick={() => setReissuing(true)}>
          Reissue
        </button>
      </div>
      {reissuing && (
        <Confirm
          title={`Reissue the link for ${name}?`}
          verb="Reissue the link"
          onConfirm={onReissue}
          onClose={() => setReissuing(false)}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}
