import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Imported } from '../../../bestiary/imported.js';
import { LIMITS } from '../../../core/limits.js';
import { grouped } from '../../../core/words.js';
import { useJob } from '../../jobs/use-job.js';
import { Fold } from '../../setup/inputs.js';
import { go, hrefOf } from '../../shell/route.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { TextField } from '../../ui/fields.js';
import { FileButton, readText } from '../../ui/files.js';
import { useTask } from '../../ui/hooks.js';
import { Loading, Problem } from '../../ui/notice.js';
import { useStored } from '../../ui/stored.js';
import { SettingEditor } from '../setting-editor.js';
import type { TabProps } from '../tabs.js';
import { ConversionFields } from './conversion.js';
import { type Corrections, Review } from './review.js';
import { Paged } from './search.js';

interface Source {
  readonly text: string;
  /** The name of the file that it came from, whose ending says what kind of text it is. */
  readonly file?: string;
}

/** A text area with more than this takes seconds to draw. */
const LONGEST_EDITED = 300_000;
const EXAMPLE = 'Ditch Hound: HD 2+2; AC 7[12]; Atk 2 bites (1d6); Move 15; Save 16';

export function Importing({ campaign }: Pick<TabProps, 'campaign'>): VNode {
  const [source, setSource] = useStored<Source | null>(`${campaign.key}.import`, null, 'tab');
  const [corrections, setCorrections] = useStored<Corrections | null>(
    `${campaign.key}.corrections`,
    null,
    'tab',
  );
  const task = useTask();
  const { text = '', file } = source ?? {};
  const { conversion } = campaign.settings;
  const input = useMemo(() => (text.trim() ? { text, file, conversion } : null), [text, file, conversion]);
  const read = useJob('importCreatures', input);
  const imported = read.result?.output;
  function startWith(fresh: Source | null): void {
    setCorrections(null);
    setSource(fresh);
  }
  // If the first line changes, other text has been pasted in, and the file's name no longer applies.
  const type = (typed: string): void =>
    setSource({
      text: typed,
      file: typed.split(/\r|\n/, 1)[0] === text.split(/\r|\n/, 1)[0] ? file : undefined,
    });
  async function open(picked: File): Promise<void> {
    const opened = { text: await readText(picked, LIMITS.importBytes), file: picked.name };
    // The corrections still hold for a file that has been mended, or was too large to outlast a reload.
    if (!source || file === picked.name) setSource(opened);
    else startWith(opened);
  }
  function finish(): void {
    startWith(null);
    go(hrefOf('campaign/bestiary'));
  }
  return (
    <>
      <section class="panel stack" aria-label="Paste or import">
        <h2>Paste or import</h2>
        {text.length > LONGEST_EDITED ? (
          <p class="wraps">
            {file ?? 'This text'} has {grouped(text.length)} characters, which is too many to edit here.
          </p>
        ) : (
          <TextField
            label="Stat blocks"
            hint="One creature or a chapter, or the rows of a spreadsheet. Nothing is kept until you save."
            placeholder={EXAMPLE}
            rows={8}
            value={text}
            onChange={type}
          />
        )}
        <div class="row fill">
          <FileButton
            accept=".txt,.md,.csv,.tsv,.yaml,.yml,.json"
            onFile={(picked) => task.run(() => open(picked))}
          >
            Open a file
          </FileButton>
          <SettingEditor
            campaign={campaign}
            setting="conversion"
            title="The conversion table"
            Fields={ConversionFields}
          />
          {text && (
            <ConfirmButton
              icon="trash"
              label="Clear"
              title="Clear the text?"
              verb="Clear it"
              onConfirm={() => startWith(null)}
            >
              Your corrections go with it. The bestiary stays as it is.
            </ConfirmButton>
          )}
        </div>
        <Problem>{task.problem}</Problem>
        <Problem>{read.problem}</Problem>
      </section>
      {read.working && !imported && <Loading>Reading…</Loading>}
      {imported && (
        <>
          <Unread {...imported} />
          <Review
            campaign={campaign}
            read={imported.creatures}
            unread={imported.skipped.length}
            isStale={read.working}
            value={corrections ?? {}}
            onChange={setCorrections}
            onSaved={finish}
          />
        </>
      )}
    </>
  );
}

function Unread({ skipped, passedOver }: Imported): VNode | null {
  const lines = (items: Imported['passedOver']): VNode => (
    <Paged items={items} page={10}>
      {({ line, text }) => (
        <li key={`${line} ${text}`} class="wraps">
          <b>Line {line}:</b> {text}
        </li>
      )}
    </Paged>
  );
  return skipped.length + passedOver.length === 0 ? null : (
    <section class="panel stack tight" aria-label="Not read">
      {skipped.length > 0 && (
        <>
          <h2>Could not be read: {grouped(skipped.length)}</h2>
          {lines(skipped.map(({ line, reason }) => ({ line, text: reason })))}
        </>
      )}
      {passedOver.length > 0 && (
        <Fold title="Passed over" note={`${grouped(passedOver.length)}, as belonging to no creature`}>
          {lines(passedOver)}
        </Fold>
      )}
    </section>
  );
}
