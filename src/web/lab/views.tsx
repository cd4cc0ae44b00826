import type { VNode } from 'preact';
import type { Scenario } from '../../scenario/scenario.js';
import type { WagerScenario } from '../../systems/wager/setup.js';
import type { Editing } from '../setup/inputs.js';
import { ARMOUR_DICE, Armour } from './armour.js';
import { AuditReport } from './audit.js';
import { Computed } from './computed.js';
import { MapReport } from './map.js';
import { OddsReport } from './odds.js';
import { Sweep, type Varied } from './sweep.js';

/** What the lab is asked about a scenario. It goes into the address as it is. */
export interface Question extends Varied {
  readonly view?: string;
  readonly show?: string;
  readonly dice?: string;
}

/** One tab of the lab's results. */
interface LabView<S extends Scenario = Scenario> {
  readonly name: string;
  readonly label: string;
  View(props: Editing<Question> & { scenario: S }): VNode;
}

const ODDS: LabView = {
  name: 'odds',
  label: 'Odds',
  View: ({ scenario }) => (
    <Computed job="odds" input={scenario}>
      {(odds, input) => <OddsReport scenario={input} odds={odds} />}
    </Computed>
  ),
};

const AUDIT: LabView = {
  name: 'audit',
  label: 'Audit',
  View: ({ scenario }) => (
    <Computed job="audit" input={scenario}>
      {(audit, input) => <AuditReport scenario={input} audit={audit} />}
    </Computed>
  ),
};

const STRATEGY: LabView<WagerScenario> = {
  name: 'map',
  label: 'Strategy',
  View: ({ scenario }) => (
    <Computed job="map" input={scenario}>
      {(map, input) => <MapReport scenario={input} map={map} />}
    </Computed>
  ),
};

const SWEEP: LabView = {
  name: 'sweep',
  label: 'Sweep',
  View: ({ scenario, value, onChange }) => (
    <Sweep scenario={scenario} value={value} onChange={(varied) => onChange({ ...value, ...varied })} />
  ),
};

const ARMOUR: LabView = {
  name: 'armour',
  label: 'Armour',
  View: ({ value, onChange }) => (
    <Armour
      value={ARMOUR_DICE.find((dice) => `${dice}` === value.dice) ?? 1}
      onChange={(dice) => onChange({ ...value, dice: `${dice}` })}
    />
  ),
};

const VIEWS: Record<Scenario['system'], readonly LabView[]> = {
  wager: [ODDS, AUDIT, STRATEGY, SWEEP],
  skirmish: [ODDS, AUDIT, SWEEP, ARMOUR],
};

export function viewsOf({ system }: Scenario): readonly LabView[] {
  return VIEWS[system];
}
