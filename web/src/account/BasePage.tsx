import type { Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useGet } from '../api/hooks';
import type { Choices, LatLng, OwnedHex, Territory } from '../api/types';
import { navigate } from '../app/router';
import { me, rules } from '../app/session';
import { distance } from '../i18n/format';
import { play as t } from '../i18n/texts';
import { boundsOf, middleOf, polygon } from '../map/geometry';
import { frame, MapView } from '../map/MapView';
import { Pin, Shapes } from '../map/Shapes';
import { Form, Loading, Page, Select } from '../ui';
import { livery } from '../ui/palette';

const metresPerDegree = 111_195;

/** Such as "12 points, 700 m east of your base". The ground is taken as flat. */
function describe(hex: OwnedHex, [baseLat, baseLng]: LatLng): string {
  const [lat, lng] = middleOf(hex.outline);
  const north = (lat - baseLat) * metresPerDegree;
  const east = (((lng - baseLng + 540) % 360) - 180) * metresPerDegree * Math.cos((baseLat * Math.PI) / 180);
  const eighth = (Math.round(Math.atan2(east, north) / (Math.PI / 4)) + 8) % 8;
  return t.place(hex.score, distance(Math.round(Math.hypot(north, east) / 50) * 50), t.directions[eighth] ?? '');
}

interface OwnLandProps {
  map: MapLibre;
  hexes: readonly OwnedHex[];
  chosen: OwnedHex | undefined;
  onChoose: (cell: string) => void;
}

function OwnLand({ map, hexes, chosen, onChoose }: OwnLandProps): VNode {
  const features = useMemo(() => {
    const { colour } = livery(me.value?.colour ?? 0);
    return [
      ...hexes.map(({ cell, outline }) => polygon(outline, { look: 'area', colour, cell })),
      ...(chosen ? [polygon(chosen.outline, { look: 'outline' })] : []),
    ];
  }, [hexes, chosen]);
  useEffect(() => {
    const click = map.on('click', 'own-area', (event) => onChoose(String(event.features?.[0]?.properties.cell)));
    return () => click.unsubscribe();
  }, [map, onChoose]);
  useEffect(() => {
    if (!chosen) return;
    const [lat, lng] = middleOf(chosen.outline);
    if (!map.getBounds().contains([lng, lat])) map.panTo([lng, lat]);
  }, [map, chosen]);
  return <Shapes map={map} id="own" features={features} />;
}

function Chooser({ choices, territory }: { choices: Choices; territory: Territory }): VNode {
  const [cell, setCell] = useState('');
  const { base } = territory;
  const candidates = choices.owned.filter((hex) => hex.cell !== base?.cell);
  if (!base || candidates.length === 0) return <Page title={t.move} lead={t.nowhere} back="/account" />;

  const chosen = candidates.find((hex) => hex.cell === cell);
  const options: Record<string, string> = { '': t.choose };
  for (const hex of candidates) options[hex.cell] = describe(hex, base.centre);
  const bounds = territory.bounds ?? boundsOf(base.outline);
  const move = async (): Promise<void> => {
    await api.put('/me/base', { cell });
    navigate('/account');
  };
  return (
    <div class="fill split">
      <div class="split-map">
        <MapView onCreate={(map) => bounds && frame(map, bounds)}>
          {(map) => (
            <>
              <OwnLand map={map} hexes={choices.owned} chosen={chosen} onChoose={setCell} />
              <Pin map={map} at={base.centre} kind="base" text="★" />
            </>
          )}
        </MapView>
      </div>
      <div class="split-panel">
        <h1>{t.move}</h1>
        <p class="muted small">{t.moveLead}</p>
        <Select label={t.newBase} value={chosen?.cell ?? ''} options={options} onChange={setCell} />
        {chosen && (
          <Form submit={t.moveHere} onSubmit={move} codes={t.problems}>
            <p class="small">{t.moveCost(rules().score_cap, rules().base_move_days)}</p>
          </Form>
        )}
        <a href="#/account">{t.takeBack}</a>
      </div>
    </div>
  );
}

export default function BasePage(): VNode {
  const choices = useGet<Choices>('/me/choices');
  const territory = useGet<Territory>('/me/territory');
  return (
    <Loading of={choices}>
      {(own) => <Loading of={territory}>{(land) => <Chooser choices={own} territory={land} />}</Loading>}
    </Loading>
  );
}
