import type { VNode } from 'preact';
import type { WithId } from '../../campaign/ids.js';
import type { Settings } from '../../campaign/settings.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Within } from '../ui/faults.js';
import type { Editing } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { useStored } from '../ui/stored.js';
import type { OpenCampaign } from './open.js';

interface Props<K extends keyof Settings> {
  readonly campaign: OpenCampaign;
  readonly setting: K;
  /** Of the button, and of the dialog that it opens. */
  readonly title: string;
  readonly Fields: (editing: Editing<Settings[K]>) => VNode;
}

/** A button that opens one of the campaign's settings in a dialog. */
export function SettingEditor<K extends keyof Settings>(props: Props<K>): VNode {
  const { campaign, setting, title, Fields } = props;
  const [edit, setEdit] = useStored<{ base: WithId<Settings>; value: Settings[K] } | null>(
    `${campaign.key}.${setting}`,
    null,
    'tab',
  );
  const { base, value } = edit ?? { base: campaign.settings, value: campaign.settings[setting] };
  async function save(): Promise<void> {
    await campaign.save('settings', { ...base, [setting]: value }, base);
    setEdit(null);
  }
  return (
    <>
      <Button icon="sliders" onClick={() => setEdit({ base, value })}>
        {title}
      </Button>
      {edit && (
        <Dialog title={title} onClose={() => setEdit(null)}>
          <Form verb="Save" onSubmit={save}>
            <Within at={setting}>
              <Fields value={value} onChange={(changed) => setEdit({ base, value: changed })} />
            </Within>
          </Form>
        </Dialog>
      )}
    </>
  );
}
