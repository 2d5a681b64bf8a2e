import { LocateFixed, Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { ClubTable, LatLng } from '../api/types';
import { me } from '../app/session';
import { plan as t } from '../i18n/texts';
import { Button, Notice, Segmented, Select, Slider, Switch } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { answer, findLoops, preferences, start, wishOf, type Preferences } from './state';

function change(part: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...part };
}

function StartChoice({ onLocated }: { onLocated: (at: LatLng) => void }): VNode {
  const [state, setState] = useState<'locating' | 'failed'>();
  const locate = (): void => {
    setState('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setState(undefined);
        onLocated([coords.latitude, coords.longitude]);
      },
      () => setState('failed'),
      { enableHighAccuracy: true, maximumAge: 60_000, timeout: 20_000 },
    );
  };
  return (
    <>
      <div class="plan-start">
        <p class="small" role="status">
          {start.value ? t.startChosen : t.chooseStart}
        </p>
        {isSecureContext && 'geolocation' in navigator && (
          <Button size="small" icon={LocateFixed} busy={state === 'locating'} onClick={locate}>
            {t.whereIAm}
          </Button>
        )}
      </div>
      {state === 'failed' && !start.value && <Notice tone="warning">{t.notLocated}</Notice>}
    </>
  );
}

/** The players who own land and are not on the player's side, by id. */
function useRivals(wanted: boolean): Record<string, string> {
  const rows = useGet<ClubTable>(wanted ? '/tables/hexes' : null).data?.rows ?? [];
  const ownTeam = rows.find(({ id }) => id === me.value?.id)?.team ?? undefined;
  const rivals = rows.filter(({ id, team, value }) => id !== me.value?.id && team !== ownTeam && value > 0);
  return Object.fromEntries(rivals.map((row) => [String(row.id), nameOf(row)]));
}

export function WishForm({ onLocated }: { onLocated: (at: LatLng) => void }): VNode {
  const { by, minutes, km, aim, withoutSteps } = preferences.value;
  const rivals = useRivals(aim === 'attack');
  // The rival who was chosen last time may have no land by now.
  const rival = preferences.value.rival in rivals ? preferences.value.rival : '';
  const from = start.value;
  return (
    <form
      class="stack plan-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (from) findLoops(wishOf(from, { ...preferences.value, rival }));
      }}
    >
      <StartChoice onLocated={onLocated} />
      <div class="plan-pair">
        <Segmented label={t.measure} value={by} options={t.measures} onChange={(value) => change({ by: value })} />
        <Select label={t.aim} value={aim} options={t.aims} onChange={(value) => change({ aim: value })} />
      </div>
      {by === 'km' ? (
        <Slider label={t.km} value={km} min={1} max={25} step={0.5} onChange={(value) => change({ km: value })} />
      ) : (
        <Slider
          label={t.minutes}
          value={minutes}
          min={15}
          max={240}
          step={5}
          onChange={(value) => change({ minutes: value })}
        />
      )}
      {aim === 'attack' && (
        <Select
          label={t.rival}
          value={rival}
          options={{ '': t.anyRival, ...rivals }}
          onChange={(value) => change({ rival: value })}
        />
      )}
      <Switch label={t.withoutSteps} checked={withoutSteps} onChange={(on) => change({ withoutSteps: on })} />
      <Button
        type="submit"
        kind="primary"
        icon={Search}
        disabled={!from}
        busy={!!answer.value && 'waiting' in answer.value}
      >
        {t.find}
      </Button>
    </form>
  );
}
