import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { capitalised } from '../../../core/words.js';
import { ALL_IN } from '../../../systems/wager/options.js';
import type { BetPrompt } from '../../../systems/wager/view.js';
import { actionEffects, actionTitle } from '../../../systems/wager/wording.js';
import { Button } from '../../ui/button.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { SpeakerOptions } from './speaker-options.js';
import { SpeechFields, useSpeech } from './speech.js';

interface HandProps {
  readonly seat: number;
  readonly prompt: BetPrompt | null;
  readonly onSealed?: () => void;
}

/** A speaker's whole round: words, stat, action and bet, sent together. With no prompt yet, only the first two. */
export function Hand({ seat, prompt, onSealed }: HandProps): VNode {
  const { view } = useTable<WagerView>();
  const speech = useSpeech(seat);
  const [action, setAction] = useState<string | null>(null);
  const [wanted, setBet] = useState(0);

  const choices = prompt?.choices ?? [];
  const bets = choices.filter((each) => each.action === (action ?? choices[0].action));
  // The GM may have changed the pile since the bet was picked.
  const offered = bets.findLast(({ bet = 0 }) => bet <= wanted) ?? bets[0];
  const choice = action === null ? undefined : offered;
  const verb = view.settings.declare === 'open' ? 'Declare' : 'Seal';
  const narration = speech.draft.text.trim() || undefined;

  return (
    <div class={`panel stack hand side-${view.seats[seat].side}`}>
      <SpeechFields seat={seat} speech={speech} />
      {prompt && (
        <>
          <Cards
            actions={[...new Set(choices.map((each) => each.action))]}
            picked={action}
            onPick={setAction}
          />
          <div class="row commit">
            {offered?.bet !== undefined && (
              <Bet bet={offered.bet} least={bets[0].bet ?? 0} most={bets.at(-1)?.bet ?? 0} onBet={setBet} />
            )}
            <Act
              class="primary large"
              command={
                choice
                  ? { type: 'move', prompt: prompt.id, choice, narration, statName: speech.statName }
                  : null
              }
              onTaken={() => {
                speech.sent();
                onSealed?.();
              }}
            >
              {choice ? `${verb}: ${prompt.labels[choices.indexOf(choice)]}` : 'Pick an action'}
            </Act>
          </div>
        </>
      )}
      <SpeakerOptions seat={seat} />
    </div>
  );
}

interface CardsProps {
  readonly actions: readonly string[];
  readonly picked: string | null;
  readonly onPick: (action: string) => void;
}

function Cards({ actions, picked, onPick }: CardsProps): VNode {
  const { rules } = useTable<WagerView>().view;
  const group = useId();
  return (
    <fieldset>
      <legend>
        Action <small>(low rolls are good)</small>
      </legend>
      <div class="cards">
        {actions.map((action, index) => (
          <label
            key={action}
            class={`card ${action === ALL_IN ? 'all-in' : ''} ${action === picked ? 'picked' : ''}`}
          >
            <input
              class="veiled"
              type="radio"
              name={group}
              checked={action === picked}
              aria-label={actionTitle(action)}
              aria-describedby={`${group}-${index}`}
              onChange={() => onPick(action)}
            />
            <b>{actionTitle(action)}</b>
            <span id={`${group}-${index}`} class="effects">
              {actionEffects(rules, action).map((effect) => (
                <span key={effect}>{capitalised(effect)}</span>
              ))}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface BetProps {
  readonly bet: number;
  readonly least: number;
  readonly most: number;
  readonly onBet: (bet: number) => void;
}

function Bet({ bet, least, most, onBet }: BetProps): VNode {
  return (
    <div class="bet">
      <b aria-hidden="true">Bet</b>
      <Button
        class="square"
        icon="minus"
        aria-label="Bet less"
        aria-disabled={bet === least}
        onClick={() => onBet(bet - 1)}
      />
      <b class="token" aria-hidden="true">
        {bet}
      </b>
      <Button
        class="square"
        icon="plus"
        aria-label="Bet more"
        aria-disabled={bet === most}
        onClick={() => onBet(bet + 1)}
      />
      <input
        type="range"
        aria-label="Bet"
        min={least}
        max={most}
        value={bet}
        onInput={({ currentTarget }) => onBet(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
