import type { ExpressionSpecification, LayerSpecification, LineLayerSpecification } from 'maplibre-gl';
import type { Inks } from './inks';

type Layer = LayerSpecification & { 'source-layer': string };

/** What a feature is, in Protomaps 4, Protomaps 3 and OpenMapTiles. */
const kind: ExpressionSpecification = ['coalesce', ['get', 'kind'], ['get', 'pmap:kind'], ['get', 'class'], ''];
const isOneOf = (kinds: string[]): ExpressionSpecification => ['in', kind, ['literal', kinds]];
const isShaped = (shape: string): ExpressionSpecification => [
  'in',
  ['geometry-type'],
  ['literal', [shape, `Multi${shape}`]],
];

const green = ['park', 'national_park', 'nature_reserve', 'forest', 'wood', 'grass', 'grassland', 'garden', 'meadow'];
const railways = ['rail', 'transit'];
const notStreets = [...railways, 'ferry', 'aerialway', 'aeroway'];

const widening = (at8: number, at17: number): ExpressionSpecification => [
  'interpolate',
  ['exponential', 1.6],
  ['zoom'],
  ...[8, at8, 17, at17],
];

/** Water, parks, buildings, streets, railways and ferries, under the names that those three schemas give them. */
export function vectorLayers(ink: Inks): Layer[] {
  const from = (what: string, name: string): Pick<Layer, 'id' | 'source-layer'> & { source: string } => ({
    id: `base-${what}-${name}`,
    source: 'base',
    'source-layer': name,
  });
  const areas = (what: string, names: string[], colour: string, only: ExpressionSpecification | true = true): Layer[] =>
    names.map((name) => ({
      ...from(what, name),
      type: 'fill' as const,
      filter: ['all', isShaped('Polygon'), only] satisfies ExpressionSpecification,
      paint: { 'fill-color': colour },
    }));
  const lines = (
    what: string,
    names: string[],
    paint: LineLayerSpecification['paint'],
    only: ExpressionSpecification | true = true,
  ): Layer[] =>
    names.map((name) => ({
      ...from(what, name),
      type: 'line' as const,
      filter: ['all', isShaped('LineString'), only] satisfies ExpressionSpecification,
      paint,
    }));
  const dashed = (colour: string, dashes: number[]): LineLayerSpecification['paint'] => ({
    'line-color': colour,
    'line-width': widening(0.5, 2),
    'line-dasharray': dashes,
  });
  const ways = ['roads', 'transportation'];
  return [
    ...areas('green', ['landuse', 'landcover', 'natural'], ink.green, isOneOf(green)),
    ...areas('water', ['water'], ink.water),
    ...lines('stream', ['water', 'waterway', 'physical_line'], {
      'line-color': ink.water,
      'line-width': widening(0.5, 5),
    }),
    ...areas('building', ['buildings', 'building'], ink.building),
    ...lines('street', ways, { 'line-color': ink.road, 'line-width': widening(0.5, 7) }, ['!', isOneOf(notStreets)]),
    ...lines('railway', [...ways, 'transit'], dashed(ink.railway, [4, 2]), isOneOf(railways)),
    ...lines('ferry', [...ways, 'transit'], dashed(ink.ferry, [2, 3]), isOneOf(['ferry'])),
  ];
}
