import type { ExpressionSpecification, FillLayerSpecification, LayerSpecification, Map as MapLibre } from 'maplibre-gl';
import { liveries, noLivery, patternSize } from '../ui/palette';
import type { Inks } from './inks';

/** Where features with the properties of the tiles' layer `hexes` come from. */
export type HexSource = Pick<FillLayerSpecification, 'source' | 'source-layer'>;

export const worldHexes: HexSource = { source: 'world', 'source-layer': 'hexes' };

/** The colour number of land that belongs to no team. */
const noTeam = -1;

const holdersNumber: ExpressionSpecification = ['get', 'colour'];

function colourOf(colourNumber: ExpressionSpecification): ExpressionSpecification {
  const cases = liveries.flatMap((look, index) => [index, look.colour]);
  return ['match', colourNumber, ...cases, noLivery] as unknown as ExpressionSpecification;
}

/** Land of no team is filtered out, but the map still asks for its image. */
function patternOf(colourNumber: ExpressionSpecification): ExpressionSpecification {
  return ['concat', 'livery-', ['to-string', ['max', colourNumber, 0]]];
}

/** The colour and the pattern that a feature's `colour` number stands for. */
export const ownerColour = colourOf(holdersNumber);
export const ownerPattern = patternOf(holdersNumber);

/** The colour number of the holder's team, given each team member's id with it. */
export function teamNumber(members: readonly (readonly [id: number, colour: number])[]): ExpressionSpecification {
  if (members.length === 0) return ['literal', noTeam];
  return ['match', ['get', 'holder'], ...members.flat(), noTeam] as unknown as ExpressionSpecification;
}

export function addPatterns(map: MapLibre, ink: Inks): void {
  // MapLibre stretches a pattern to twice its size between whole zooms, so it starts small.
  const [scale, pixelRatio] = [2, 3];
  const size = patternSize * scale;
  for (const [index, { pattern }] of liveries.entries()) {
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (!pen || map.hasImage(`livery-${index}`)) continue;
    pen.scale(scale, scale);
    pen.strokeStyle = ink.ink;
    pen.lineWidth = 1.3;
    pen.stroke(new Path2D(pattern));
    map.addImage(`livery-${index}`, pen.getImageData(0, 0, size, size), { pixelRatio });
  }
}

interface Colouring {
  /** The score that gets the deepest colour. */
  cap: number;
  /** From 0 to 1. */
  strength?: number;
  colourNumber?: ExpressionSpecification;
}

/** The colour and pattern of held hexes. */
export function fillLayers(
  id: string,
  from: HexSource,
  { cap, strength = 1, colourNumber = holdersNumber }: Colouring,
): FillLayerSpecification[] {
  const shade: ExpressionSpecification = [
    'case',
    ['has', 'claim'],
    0.1,
    ['has', 'share'],
    ['interpolate', ['linear'], ['get', 'share'], 0, 0.45, 1, 0.85],
    ['interpolate', ['linear'], ['sqrt', ['/', ['coalesce', ['get', 'score'], 0], cap]], 0, 0.18, 1, 0.88],
  ];
  return [
    {
      ...from,
      id: `${id}-colour`,
      type: 'fill',
      filter: ['has', 'colour'],
      paint: { 'fill-color': colourOf(colourNumber), 'fill-opacity': ['*', shade, strength] },
    },
    {
      ...from,
      id: `${id}-pattern`,
      type: 'fill',
      filter: ['all', ['has', 'colour'], ['!', ['has', 'claim']], ['!=', colourNumber, noTeam]],
      paint: { 'fill-pattern': patternOf(colourNumber), 'fill-opacity': 0.36 * strength },
    },
  ];
}

/** A thin edge on every hex, and a bold one on the player's own, since others elsewhere have the same colour. */
export function edgeLayers(
  id: string,
  from: HexSource,
  { ink, player, hexZoom }: { ink: Inks; player: number | undefined; hexZoom: number },
): LayerSpecification[] {
  const ownEdge = (part: string, colour: string, narrowest: number, widest: number): LayerSpecification => ({
    ...from,
    id: `${id}-${part}`,
    type: 'line',
    filter: ['all', ['==', ['get', 'holder'], player ?? -1], ['!', ['has', 'claim']]],
    layout: { 'line-join': 'round' },
    paint: {
      'line-color': colour,
      'line-width': ['interpolate', ['linear'], ['zoom'], hexZoom, narrowest, hexZoom + 5, widest],
    },
  });
  return [
    {
      ...from,
      id: `${id}-visited`,
      type: 'line',
      paint: {
        'line-color': ink.visited,
        'line-opacity': 0.7,
        'line-width': ['interpolate', ['linear'], ['zoom'], hexZoom, 0.4, hexZoom + 5, 2],
      },
    },
    ownEdge('own-halo', ink.halo, 2, 10),
    ownEdge('own', ink.ink, 1, 4),
  ];
}

/** Adds layers, under the layer `before` if there is one, and returns what takes them off again. */
export function showLayers(map: MapLibre, layers: readonly LayerSpecification[], before?: string): () => void {
  for (const layer of layers) map.addLayer(layer, before && map.getLayer(before)?.id);
  return () => {
    // The map, or its style, may have gone first.
    if (!map.style) return;
    for (const { id } of layers) if (map.getLayer(id)) map.removeLayer(id);
  };
}
