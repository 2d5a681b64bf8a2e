import type { LayerSpecification, Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { theme } from '../app/theme';
import { line, point } from '../map/geometry';
import { showLayers } from '../map/hexLayers';
import { inks } from '../map/inks';
import { Pin, Shapes } from '../map/Shapes';
import { streetsCredit } from '../map/streetsStyle';
import { deedShape } from '../walks/deeds';
import { isDeed } from '../walks/marks';
import type { ShownRoute } from './state';

const source = 'planned';
const arrow = 'planned-arrow';
const routeColours = { light: '#1558a8', dark: '#7db7ff' };

/** An arrowhead that points along the line. It is a picture, so it needs no fonts from a base map. */
function addArrow(map: MapLibre, colour: string, halo: string): void {
  const size = 36;
  const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d');
  if (!pen || map.hasImage(arrow)) return;
  const head = new Path2D('M7 5L31 18L7 31L13 18z');
  Object.assign(pen, { fillStyle: colour, strokeStyle: halo, lineWidth: 5, lineJoin: 'round' });
  pen.stroke(head);
  pen.fill(head);
  map.addImage(arrow, pen.getImageData(0, 0, size, size), { pixelRatio: 2 });
}

/** The line keeps to the walker's right, so that a street walked both ways shows twice. */
function lineLayers(colour: string, halo: string): LayerSpecification[] {
  const layout = { 'line-join': 'round', 'line-cap': 'round' } as const;
  const stroke = (id: string, ink: string, width: number): LayerSpecification => ({
    id: `${source}-${id}`,
    source,
    type: 'line',
    layout,
    paint: { 'line-color': ink, 'line-width': width, 'line-offset': 3 },
  });
  return [
    stroke('halo', halo, 7),
    stroke('line', colour, 3.5),
    {
      id: `${source}-arrows`,
      source,
      type: 'symbol',
      layout: { 'symbol-placement': 'line', 'symbol-spacing': 70, 'icon-image': arrow, 'icon-offset': [0, 3] },
    },
  ];
}

interface RouteOnMapProps {
  map: MapLibre;
  route: ShownRoute;
  /** Without it the hexes are left as they are, for a walk to colour. */
  coloured?: boolean;
}

/** A route with its direction, and a numbered pin where each capture falls. */
export function RouteOnMap({ map, route, coloured = false }: RouteOnMapProps): VNode {
  const { path, captures, outlines, fromStreets } = route;
  const deeds = captures.flatMap(({ kind, ...capture }) => (isDeed(kind) ? [{ ...capture, kind }] : []));
  const features = useMemo(
    () => [
      ...(coloured ? deeds : [])
        .filter((deed, index) => deeds.findLastIndex(({ cell }) => cell === deed.cell) === index)
        .map(({ kind, cell }) => deedShape(kind, outlines[cell] ?? [])),
      ...path.slice(0, 1).map((at) => point(at, { look: 'start' })),
    ],
    [path, coloured],
  );
  useEffect(() => {
    const [colour, { halo }] = [routeColours[theme.peek()], inks[theme.peek()]];
    addArrow(map, colour, halo);
    map.addSource(source, { type: 'geojson', data: line(path), attribution: fromStreets ? streetsCredit : '' });
    const hide = showLayers(map, lineLayers(colour, halo), 'plan-start');
    return () => {
      hide();
      if (map.style) map.removeSource(source);
    };
  }, [map, path, fromStreets]);

  return (
    <>
      <Shapes map={map} id="plan" features={features} />
      {deeds.map(({ at, kind }, index) => (
        <Pin key={index} map={map} at={at} kind={kind} text={String(index + 1)} />
      ))}
    </>
  );
}
