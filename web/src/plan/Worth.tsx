import type { LayerSpecification, GeoJSONSource, Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { useGet } from '../api/hooks';
import type { Prospect, Worth as WorthAnswer } from '../api/types';
import { plan as t } from '../i18n/texts';
import { collection, middleOf, polygon } from '../map/geometry';
import { showLayers } from '../map/hexLayers';
import { Pin } from '../map/Shapes';
import { ErrorNotice } from '../ui';
import './plan.css';

type Reason = Prospect['reason'];

const source = 'worth';
const freeColour = '#3f8a2b';
/** A weak hex's mark is its number of attacks, and a free one has none. */
const looks = {
  weak: { pin: 'attack', mark: '2' },
  attacked: { pin: 'base', mark: '!' },
  fading: { pin: 'struck', mark: '↓' },
  spreading: { pin: 'assist', mark: '+' },
} as const;

const layers: LayerSpecification[] = [
  { id: 'worth-free', source, type: 'fill', paint: { 'fill-color': freeColour, 'fill-opacity': 0.1 } },
  {
    id: 'worth-free-edge',
    source,
    type: 'line',
    paint: { 'line-color': freeColour, 'line-opacity': 0.55, 'line-width': 1, 'line-dasharray': [3, 3] },
  },
];

/** The view, widened to whole hundredths of a degree so that a small move asks nothing new. */
function boxOf(map: MapLibre): string {
  const bounds = map.getBounds();
  const down = (degrees: number): number => Math.floor(degrees * 100) / 100;
  const up = (degrees: number): number => Math.ceil(degrees * 100) / 100;
  const isWholeWorld = bounds.getEast() - bounds.getWest() > 350;
  const west = isWholeWorld ? -180 : down(bounds.getSouthWest().wrap().lng);
  const east = isWholeWorld ? 180 : up(bounds.getNorthEast().wrap().lng);
  return `west=${west}&south=${down(bounds.getSouth())}&east=${east}&north=${up(bounds.getNorth())}`;
}

/** What was last heard stays on the map while the next view loads. */
function useProspects(map: MapLibre, version: string): { hexes: Prospect[]; error: unknown; reload: () => void } {
  const [box, setBox] = useState(() => boxOf(map));
  const [hexes, setHexes] = useState<Prospect[]>([]);
  const { data, error, reload } = useGet<WorthAnswer>(`/me/worth?${box}`);
  useEffect(() => {
    const moved = map.on('moveend', () => setBox(boxOf(map)));
    return () => moved.unsubscribe();
  }, [map]);
  useEffect(() => {
    if (data) reload();
  }, [version]);
  useEffect(() => {
    if (data || error) setHexes(data?.hexes ?? []);
  }, [data, error]);
  return { hexes, error, reload };
}

function Key({ hexes }: { hexes: readonly Prospect[] }): VNode {
  const count = (reason: Reason): number => hexes.filter((hex) => hex.reason === reason).length;
  return (
    <ul class="worth-key small" aria-label={t.worth}>
      <li>
        <span class="plain-swatch free-swatch" />
        {t.reasons.free} <span class="muted">{count('free')}</span>
      </li>
      {(Object.keys(looks) as (keyof typeof looks)[]).map((reason) => (
        <li key={reason}>
          <span class={`pin pin-${looks[reason].pin}`} aria-hidden="true">
            {looks[reason].mark}
          </span>
          {t.reasons[reason]} <span class="muted">{count(reason)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Marks the hexes in view that are worth a walk, and renders the key to the marks. */
export default function Worth({ map, version }: { map: MapLibre; version: string }): VNode {
  const { hexes, error, reload } = useProspects(map, version);
  useEffect(() => {
    map.addSource(source, { type: 'geojson', data: collection([]) });
    const hide = showLayers(map, layers, 'world-visited');
    return () => {
      hide();
      if (map.style) map.removeSource(source);
    };
  }, [map]);
  useEffect(() => {
    const free = hexes.filter(({ reason }) => reason === 'free' || reason === 'spreading');
    void map.getSource<GeoJSONSource>(source)?.setData(collection(free.map(({ outline }) => polygon(outline))));
  }, [map, hexes]);

  if (error instanceof Problem && error.code === 'too_large') return <p class="muted small">{t.zoomIn}</p>;
  if (error) return <ErrorNotice error={error} onRetry={reload} />;
  return (
    <>
      <Key hexes={hexes} />
      {hexes.map(({ cell, reason, attacks, outline }) => {
        if (reason === 'free') return null;
        const { pin, mark } = looks[reason];
        return <Pin key={cell} map={map} at={middleOf(outline)} kind={pin} text={String(attacks ?? mark)} />;
      })}
    </>
  );
}
