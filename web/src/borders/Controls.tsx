import type { CityEvent } from 'comarca';
import { Dices, Pause, Play, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { borders as t } from '../i18n/texts';
import { Button, ErrorNotice, IconButton, Segmented, Select, Slider, Switch } from '../ui';
import type { Cell, Realm, Rules, Setup } from './setup';
import type { Turns } from './turns';

interface ControlsProps {
  setup: Setup;
  set: (part: Partial<Rules>) => void;
}

/** The realms that get a slider and a place in the list of alliances. */
const mostListed = 6;

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function GrowthControls({ setup: { rules, culture }, set }: ControlsProps): VNode {
  const { realms, policy = 'first', costs, connected = false } = rules.growth;
  const setCulture = (value: number): void =>
    set({ realms: realms.map((one, index) => ({ ...one, budget: Math.round(value * (culture.shares[index] ?? 1)) })) });
  const setHighMountains = (high: boolean): void => {
    const others = Object.entries(costs ?? {}).filter(([letter]) => letter !== 'm');
    set({ costs: { ...Object.fromEntries(others), ...(high && { m: null }) } });
  };
  const value = Math.max(...realms.map(({ budget }) => budget ?? culture.most));
  return (
    <>
      <Slider label={t.culture} value={value} min={0} max={culture.most} onChange={setCulture} />
      <Segmented label={t.policy} value={policy} options={t.policies} onChange={(next) => set({ policy: next })} />
      <p class="muted small">{t.aboutPolicy[policy]}</p>
      <div>
        <Switch label={t.highMountains} checked={costs?.m === null} onChange={setHighMountains} />
        <Switch label={t.connected} checked={connected} onChange={(next) => set({ connected: next })} />
      </div>
    </>
  );
}

export function VoronoiControls({ setup, set }: ControlsProps): VNode {
  const { noise = 0, snap = false } = setup.rules.voronoi;
  const value = typeof noise === 'number' ? noise : Math.max(0, ...Object.values(noise));
  return (
    <>
      <Slider label={t.noise} value={value} min={0} max={8} step={0.5} onChange={(next) => set({ noise: next })} />
      <Button icon={Dices} disabled={value === 0} onClick={() => set({ seed: freshSeed() })}>
        {t.newSeed}
      </Button>
      <Switch label={t.snap} checked={snap} onChange={(next) => set({ snap: next })} />
      <p class="muted small">{t.aboutSnap}</p>
    </>
  );
}

function TurnControls({ setup, turns }: { setup: Setup; turns: Turns }): VNode {
  const name = (realm: number): string => setup.rules.pressure.realms[realm]?.name ?? '';
  const tell = ({ kind, from, to }: CityEvent<Cell>): string =>
    kind === 'founded' ? t.founded(name(to)) : t.flipped(name(from), name(to));
  return (
    <>
      <div class="row spread">
        <Button
          kind="primary"
          icon={turns.playing ? Pause : Play}
          disabled={turns.ended}
          onClick={() => turns.setPlaying(!turns.playing)}
        >
          {turns.playing ? t.pause : t.play}
        </Button>
        <span>{t.turn(turns.turn)}</span>
        <IconButton icon={RotateCcw} label={t.rewind} disabled={!setup.start} onClick={turns.rewind} />
      </div>
      <ErrorNotice error={turns.error} />
      <div class="chronicle muted small" role="log">
        {turns.events.length === 0 && <p>{t.aboutTurns}</p>}
        {turns.events.slice(0, 3).map((event) => (
          <p key={`${event.turn} ${event.kind} ${event.at.join()}`}>
            {event.turn} · {tell(event)}
          </p>
        ))}
      </div>
    </>
  );
}

const weightOf = ({ cities }: Realm): number => cities[0]?.weight ?? 1;

/** The towns keep their proportion to the capital. */
function withWeight(realm: Realm, weight: number): Realm {
  const scaled = (old = 1): number => Number(((old * weight) / (weightOf(realm) || 1)).toPrecision(4));
  const cities = realm.cities.map((city, rank) => ({ ...city, weight: rank === 0 ? weight : scaled(city.weight) }));
  return { ...realm, cities };
}

/** A choice is named by the indexes of its allies, such as "0+1". */
function Alliance({ realms, set }: { realms: readonly Realm[]; set: ControlsProps['set'] }): VNode {
  const indexes = [...realms.keys()];
  const present = indexes.filter((index) => realms[index]?.alliance).join('+');
  const listed = indexes.slice(0, mostListed);
  const options: Record<string, string> = { none: t.noAlliance };
  for (const one of listed) {
    for (const other of listed.slice(one + 1)) {
      options[`${one}+${other}`] = t.pair(realms[one]?.name ?? '', realms[other]?.name ?? '');
    }
  }
  if (present) options[present] ??= t.ownAlliances;
  const choose = (choice: string): void => {
    const allies = choice.split('+').map(Number);
    set({ realms: realms.map((one, index) => ({ ...one, alliance: allies.includes(index) ? 'pact' : undefined })) });
  };
  return <Select label={t.alliance} value={present || 'none'} options={options} onChange={choose} />;
}

export function PressureControls({ setup, set, turns }: ControlsProps & { turns: Turns }): VNode {
  const { realms, threshold = 1.2 } = setup.rules.pressure;
  return (
    <>
      <TurnControls setup={setup} turns={turns} />
      {realms.slice(0, mostListed).map((realm, index) => (
        <Slider
          key={index}
          label={t.weightOf(realm.name)}
          value={weightOf(realm)}
          min={1}
          max={20}
          onChange={(weight) => set({ realms: realms.map((one) => (one === realm ? withWeight(one, weight) : one)) })}
        />
      ))}
      <Slider
        label={t.threshold}
        value={threshold}
        min={1}
        max={3}
        step={0.1}
        onChange={(next) => set({ threshold: next })}
      />
      <Alliance realms={realms} set={set} />
    </>
  );
}
