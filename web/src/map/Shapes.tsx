import type { Feature } from 'geojson';
import { Marker, type GeoJSONSource, type LayerSpecification, type Map as MapLibre } from 'maplibre-gl';
import { useEffect } from 'preact/hooks';
import type { LatLng } from '../api/types';
import { theme } from '../app/theme';
import { collection } from './geometry';
import { inks, type Inks } from './inks';

/** How a feature is drawn: the value of its `look` property. An `area` or an `edge` also has a `colour`. */
export type Look = 'area' | 'edge' | 'ring' | 'outline' | 'route' | 'start';

function layersOf(source: string, ink: Inks): LayerSpecification[] {
  const of = (look: Look, part = ''): { id: string; source: string; filter: ['==', ['get', string], Look] } => ({
    id: `${source}-${look}${part}`,
    source,
    filter: ['==', ['get', 'look'], look],
  });
  const layout = { 'line-join': 'round', 'line-cap': 'round' } as const;
  return [
    { ...of('area'), type: 'fill', paint: { 'fill-color': ['get', 'colour'], 'fill-opacity': 0.45 } },
    { ...of('area', '-edge'), type: 'line', paint: { 'line-color': ['get', 'colour'], 'line-width': 2 } },
    { ...of('edge', '-halo'), type: 'line', layout, paint: { 'line-color': ink.halo, 'line-width': 6 } },
    { ...of('edge'), type: 'line', layout, paint: { 'line-color': ['get', 'colour'], 'line-width': 3 } },
    {
      ...of('ring'),
      type: 'line',
      minzoom: 9,
      paint: {
        'line-color': ink.ink,
        'line-width': ['interpolate', ['linear'], ['zoom'], 9, 1, 13, 3.5],
        'line-opacity': 0.8,
        'line-dasharray': [1.6, 1.6],
      },
    },
    // In gold, because a player's own hexes already have a bold edge in ink.
    { ...of('outline', '-halo'), type: 'line', layout, paint: { 'line-color': '#f2b544', 'line-width': 11 } },
    { ...of('outline'), type: 'line', layout, paint: { 'line-color': ink.ink, 'line-width': 3 } },
    { ...of('route', '-halo'), type: 'line', layout, paint: { 'line-color': ink.halo, 'line-width': 8 } },
    { ...of('route'), type: 'line', layout, paint: { 'line-color': ink.ink, 'line-width': 3.5 } },
    {
      ...of('start'),
      type: 'circle',
      paint: { 'circle-radius': 6, 'circle-color': ink.halo, 'circle-stroke-color': ink.ink, 'circle-stroke-width': 3 },
    },
  ];
}

/** What only this player sees, drawn over the world. */
export function Shapes({ map, id, features }: { map: MapLibre; id: string; features: Feature[] }): null {
  useEffect(() => {
    const layers = layersOf(id, inks[theme.peek()]);
    map.addSource(id, { type: 'geojson', data: collection([]) });
    for (const layer of layers) map.addLayer(layer);
    return () => {
      for (const layer of layers) map.removeLayer(layer.id);
      map.removeSource(id);
    };
  }, [map, id]);
  useEffect(() => void map.getSource<GeoJSONSource>(id)?.setData(collection(features)), [map, id, features]);
  return null;
}

interface PinProps {
  map: MapLibre;
  at: LatLng;
  kind: 'base' | 'position' | 'capture' | 'attack' | 'assist' | 'struck';
  text?: string;
}

/** A small mark on the map. It is an element, so it needs no fonts from a base map. */
export function Pin({ map, at: [lat, lng], kind, text = '' }: PinProps): null {
  useEffect(() => {
    const element = document.createElement('div');
    element.className = `pin pin-${kind}`;
    element.textContent = text;
    element.ariaHidden = 'true';
    const marker = new Marker({ element }).setLngLat([lng, lat]).addTo(map);
    element.removeAttribute('tabindex');
    return () => void marker.remove();
  }, [map, lat, lng, kind, text]);
  return null;
}
