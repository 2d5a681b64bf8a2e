import type { FillLayerSpecification } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { apiUrl } from '../api/client';
import { useGet } from '../api/hooks';
import type { Leaderboard, MapInfo } from '../api/types';
import { map as t } from '../i18n/texts';
import { ownerColour, ownerPattern } from './hexLayers';
import { Legend } from './Layers';
import type { OverlayProps } from './overlay';

const source = 'realms';

function fill(layer: string, having: string, paint: FillLayerSpecification['paint']): FillLayerSpecification {
  return {
    id: `${source}-${layer}-${having}`,
    type: 'fill',
    source,
    'source-layer': layer,
    filter: ['has', having],
    // Smoothed edges would show as seams between the hexes of one realm.
    paint: { 'fill-antialias': false, ...paint },
  };
}

const layers = [
  fill('realms', 'holder', { 'fill-color': ownerColour, 'fill-opacity': 0.35 }),
  fill('realms', 'colour', { 'fill-pattern': ownerPattern, 'fill-opacity': 0.15 }),
  fill('realms', 'disputed', { 'fill-color': '#808080', 'fill-opacity': 0.22 }),
  fill('realms', 'frontier', { 'fill-color': ownerColour, 'fill-antialias': true }),
  // Zoomed out, the tiles hold regions with their leaders.
  fill('hexes', 'colour', { 'fill-color': ownerColour, 'fill-opacity': 0.5 }),
];

/** Whose sway lies where, as the server works it out from the public scores. */
export default function Realms({ map, version }: OverlayProps): VNode | null {
  const facts = useGet<MapInfo>('/map').data;
  const players = useGet<Leaderboard>('/leaderboard').data?.players ?? [];
  const maxzoom = facts && facts.hex_zoom + 2;

  useEffect(() => {
    if (maxzoom === undefined) return undefined;
    map.addSource(source, { type: 'vector', tiles: [apiUrl('/realms/{z}/{x}/{y}.mvt')], maxzoom });
    for (const layer of layers) map.addLayer(layer, map.getLayer('world-visited')?.id);
    return () => {
      // The map, or its style, may have gone first.
      if (!map.style || !map.getSource(source)) return;
      for (const { id } of layers) map.removeLayer(id);
      map.removeSource(source);
    };
  }, [map, maxzoom, version]);

  if (!facts) return null;
  return (
    <>
      <p class="muted small">{t.aboutRealms(facts.realm_cutoff)}</p>
      <Legend players={players} />
    </>
  );
}
