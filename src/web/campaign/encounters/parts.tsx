import type { VNode } from 'preact';
import { isDead } from '../../../campaign/character.js';
import { type Encounter, partyOf } from '../../../campaign/encounter.js';
import { describeHealth } from '../../../campaign/wording.js';
import { LIMITS } from '../../../core/limits.js';
import { type Side, withSide } from '../../../core/step.js';
import { capitalised, listed } from '../../../core/words.js';
import { same } from '../../../input/source.js';
import type { SeatPlayer } from '../../../match/inputs.js';
import { HABITS } from '../../../systems/skirmish/setup.js';
import { NameField, PickCard, ticking, WholeField } from '../../setup/inputs.js';
import { PLAYERS } from '../../setup/play.js';
import { presetsFor, rulesTitle } from '../../setup/presets.js';
import { hrefOf } from '../../shell/route.js';
import { type Editing, Segments, SelectField, Switch } from '../../ui/fields.js';
import { extrasOf } from './casting.js';
import type { PartProps } from './foes.js';

function withSideField(encounter: Encounter, side: Side, field: string, value: unknown): Encounter {
  return {
    ...encounter,
    sides: withSide(encounter.sides, side, { ...encounter.sides[side], [field]: value }),
  };
}

export function PartyPicker({ campaign, value: encounter, onChange }: PartProps): VNode {
  const roster = campaign.lists.character;
  if (roster.length === 0)
    return (
      <p>
        Nobody is in <a href={hrefOf('campaign/party')}>the party</a> yet. What you have here waits while you
        add them.
      </p>
    );
  const order = partyOf(encounter, roster).map(({ name }) => name);
  return (
    <>
      <div class="columns party-picks">
        {roster.map((character) => (
          <PickCard
            key={character.id}
            title={character.name}
            {...ticking(character.id, encounter.party, (party) => onChange({ ...encounter, party }))}
          >
            {isDead(character) ? 'Dead, and takes no part' : capitalised(describeHealth(character))}
          </PickCard>
        ))}
      </div>
      {order.length > 1 && (
        <small class="wraps">
          They are listed as you ticked them: {listed(order)}. The order can change the odds, and who is in
          most danger.
        </small>
      )}
    </>
  );
}

export function Extras({ side }: { side: Encounter['sides'][0] }): VNode | null {
  const extras = extrasOf(side);
  return extras.length > 0 ? <p class="wraps">From set-up: {listed(extras)}.</p> : null;
}

export function SideName({ side, value, onChange }: Editing<Encounter> & { side: Side }): VNode {
  return (
    <NameField
      label={side === 0 ? 'The party’s name' : 'The foes’ name'}
      value={`${value.sides[side].name ?? ''}`}
      onChange={(name) => onChange(withSideField(value, side, 'name', name))}
    />
  );
}

/** Only a side in a wager has one. */
export function OpponentsStat({ value, onChange }: Editing<Encounter>): VNode | null {
  const { stat } = value.sides[1];
  return stat === undefined ? null : (
    <WholeField
      label="Stat"
      min={1}
      max={LIMITS.stat}
      value={stat as number}
      onChange={(typed) => onChange(withSideField(value, 1, 'stat', typed))}
    />
  );
}

export function HabitField({ side, value, onChange }: Editing<Encounter> & { side: Side }): VNode {
  const { tactics = HABITS[0] } = value.sides[side];
  return (
    <SelectField
      label={side === 0 ? 'The party’s tactics' : 'The foes’ tactics'}
      options={[...new Set([...HABITS, tactics])].map((habit) => ({
        value: habit,
        label: capitalised(`${habit}`),
      }))}
      value={tactics}
      onChange={(habit) => onChange(withSideField(value, side, 'tactics', habit))}
    />
  );
}

export function RulesField({ campaign, value: encounter, onChange }: PartProps): VNode {
  const { rules, ruleSet } = encounter;
  const offers = [
    ...campaign.lists['rule-set']
      .filter((saved) => saved.rules.system === rules.system)
      .map(({ id, name, rules }) => ({ label: name, ruleSet: id, rules })),
    ...presetsFor(rules.system).map(({ title, rules }) => ({ label: title, ruleSet: null, rules })),
  ];
  const current =
    offers.find((offer) => ruleSet && offer.ruleSet === ruleSet) ??
    offers.find((offer) => !offer.ruleSet && same(offer.rules, rules));
  const own = current ?? { label: rulesTitle(rules), ruleSet: null, rules };
  return (
    <SelectField
      label="Rules"
      options={(current ? offers : [own, ...offers]).map((offer) => ({ value: offer, label: offer.label }))}
      value={own}
      onChange={(offer) => onChange({ ...encounter, rules: offer.rules, ruleSet: offer.ruleSet })}
    />
  );
}

export function PlayFields({ value: encounter, onChange }: Editing<Encounter>): VNode {
  const { players, settings } = encounter;
  return (
    <>
      <Segments<SeatPlayer>
        label="The foes are played by"
        options={PLAYERS}
        value={players[1]}
        onChange={(player) => onChange({ ...encounter, players: withSide(players, 1, player) })}
      />
      <Switch
        label="Real dice"
        value={settings.dice === 'typed'}
        onChange={(typed) =>
          onChange({ ...encounter, settings: { ...settings, dice: typed ? 'typed' : 'rolled' } })
        }
      />
    </>
  );
}
