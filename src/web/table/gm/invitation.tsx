import type { VNode } from 'preact';
import { useSite } from '../../shell/site.js';
import { CopyLink } from '../../ui/copy.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { SelectField } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { QrCode } from './qr.js';

interface InvitationProps {
  readonly name: string;
  /** The part of the link from its `#`. */
  readonly href: string;
  readonly warning: string;
  /** Without it, the link can't be reissued. */
  readonly onReissue?: () => Promise<void>;
}

/** What links start with: the GM's pick, or the address that this page came by, if the server still has it. */
function useLinkAddress(): [string, (address: string) => void] {
  const { facts } = useSite();
  const [picked, pick] = useStored<string | null>('address', null);
  const offered = facts.addresses.map(({ address }) => address);
  const known = [picked, `${location.origin}/`].find((address) => address && offered.includes(address));
  return [known ?? facts.address ?? location.href, pick];
}

/** Draws nothing unless the server is on several networks. */
export function AddressChoice(): VNode | null {
  const { addresses } = useSite().facts;
  const [chosen, pick] = useLinkAddress();
  if (addresses.length < 2) return null;
  return (
    <SelectField
      label="Network"
      hint="If a link does not open on a phone, pick the network that the phone is on. Every code and link here changes to match."
      options={addresses.map(({ address, network }) => ({
        value: address,
        label: `${network}: ${new URL(address).hostname}`,
      }))}
      value={chosen}
      onChange={pick}
    />
  );
}

/** One key, as a QR code and a link. */
export function Invitation({ name, href, warning, onReissue }: InvitationProps): VNode {
  const [address] = useLinkAddress();
  const link = new URL(href, address).href;
  return (
    <>
      <QrCode text={link} label={`QR code for ${name}`} />
      <CopyLink label={`Link for ${name}`} link={link} />
      <div class="row apart">
        <a href={href} target="_blank" rel="noreferrer">
          Open in a new tab
        </a>
        {onReissue && (
          <ConfirmButton
            class="small quiet"
            label="Reissue"
            title={`Reissue the link for ${name}?`}
            verb="Reissue the link"
            onConfirm={onReissue}
          >
            {warning}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}
