import type { Feature, FeatureCollection, GeoJsonProperties, Position } from 'geojson';
import type { Bounds, LatLng } from '../api/types';

/** As [lng, lat], with longitudes running on past 180° so that nothing is drawn the long way round the globe. */
function positions(points: readonly LatLng[]): Position[] {
  const first = points[0]?.[1] ?? 0;
  return points.map(([lat, lng]) => [lng + 360 * Math.round((first - lng) / 360), lat]);
}

export function point([lat, lng]: LatLng, properties: GeoJsonProperties = {}): Feature {
  return { type: 'Feature', properties, geometry: { type: 'Point', coordinates: [lng, lat] } };
}

export function line(points: readonly LatLng[], properties: GeoJsonProperties = {}): Feature {
  return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates: positions(points) } };
}

export function polygon(outline: readonly LatLng[], properties: GeoJsonProperties = {}): Feature {
  const ring = positions([...outline, ...outline.slice(0, 1)]);
  return { type: 'Feature', properties, geometry: { type: 'Polygon', coordinates: [ring] } };
}

export function collection(features: Feature[]): FeatureCollection {
  return { type: 'FeatureCollection', features };
}

export function boundsOf(points: readonly LatLng[]): Bounds | null {
  if (points.length === 0) return null;
  return positions(points).reduce<Bounds>(
    ([west, south, east, north], [lng = 0, lat = 0]) => [
      Math.min(west, lng),
      Math.min(south, lat),
      Math.max(east, lng),
      Math.max(north, lat),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export function middleOf(outline: readonly LatLng[]): LatLng {
  const [west, south, east, north] = boundsOf(outline) ?? [0, 0, 0, 0];
  return [(south + north) / 2, (west + east) / 2];
}
