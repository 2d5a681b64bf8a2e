import type { LayerSpecification, Map as MapLibre, VectorTileSource } from 'maplibre-gl';
import { useEffect, useRef } from 'preact/hooks';
import { apiUrl } from '../api/client';
import { me, rules } from '../app/session';
import { theme } from '../app/theme';
import { addPatterns, edgeLayers, fillLayers, worldHexes } from './hexLayers';
import { inks, type Inks } from './inks';
import { tiling } from './tiling';

const { source } = worldHexes;
const tiles = (): string[] => [apiUrl('/tiles/{z}/{x}/{y}.mvt')];

function layersOf(ink: Inks, cap: number, strength: number): LayerSpecification[] {
  return [
    { ...worldHexes, id: 'world-trodden', type: 'fill', paint: { 'fill-color': ink.visited, 'fill-opacity': 0.06 } },
    ...fillLayers('world', worldHexes, { cap, strength }),
    ...edgeLayers('world', worldHexes, { ink, player: me.peek()?.id, hexZoom: tiling.peek().hexZoom }),
  ];
}

interface WorldProps {
  map: MapLibre;
  /** The tiles are fetched again when it changes, and when the resolution does. */
  version?: string;
  /** From 0 to 1: how strongly owners are coloured. */
  strength?: number;
}

/** The hexes that every member sees. */
export function World({ map, version, strength = 1 }: WorldProps): null {
  const { score_cap: cap, resolution } = rules();
  useEffect(() => {
    const ink = inks[theme.peek()];
    if (!map.getSource(source)) {
      addPatterns(map, ink);
      map.addSource(source, { type: 'vector', tiles: tiles(), maxzoom: tiling.peek().maxZoom });
    }
    for (const layer of layersOf(ink, cap, strength)) {
      if (!map.getLayer(layer.id)) map.addLayer(layer);
      else if (layer.type === 'fill') map.setPaintProperty(layer.id, 'fill-opacity', layer.paint?.['fill-opacity']);
    }
  }, [map, cap, strength]);

  const wanted = `${version} ${resolution}`;
  const drawn = useRef(wanted);
  useEffect(() => {
    if (drawn.current !== wanted) map.getSource<VectorTileSource>(source)?.setTiles(tiles());
    drawn.current = wanted;
  }, [map, wanted]);
  return null;
}
