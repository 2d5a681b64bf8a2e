import type { Feature } from 'geojson';
import { LocateFixed } from 'lucide-preact';
import type { Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LatLng } from '../api/types';
import { live as t } from '../i18n/texts';
import { line, polygon } from '../map/geometry';
import { Pin, Shapes } from '../map/Shapes';
import { World } from '../map/World';
import { RouteOnMap } from '../plan/RouteOnMap';
import { followed } from '../plan/state';
import { IconButton } from '../ui';
import { deedShape } from '../walks/deeds';
import type { Deed } from '../walks/marks';
import { partsOf } from './Figures';
import { position, trail, type Standing } from './state';

/** The chain, attacks and assists, the hex under way, the trail and the walker, whom the camera follows until the map is dragged. */
export function LiveMap({ map, live }: { map: MapLibre; live: Standing | null }): VNode {
  const [following, setFollowing] = useState(true);
  const here: LatLng | undefined = position.value ? [position.value.lat, position.value.lng] : trail.value.at(-1);
  useEffect(() => {
    const drag = map.on('dragstart', () => setFollowing(false));
    return () => drag.unsubscribe();
  }, [map]);
  useEffect(() => {
    if (here && following)
      map.jumpTo({ center: [here[1], here[0]], zoom: Math.max(map.getZoom(), followed.peek() ? 14.5 : 13) });
  }, [map, following, here?.[0], here?.[1]]);

  const features = useMemo(() => {
    const shapes = (deed: Deed, cells: readonly string[] = []): Feature[] =>
      cells.map((cell) => deedShape(deed, live?.outlines[cell] ?? []));
    return [
      ...partsOf(live).flatMap(({ chain, attacked, assisted }) => [
        ...shapes('capture', chain),
        ...shapes('attack', attacked),
        ...shapes('assist', assisted),
      ]),
      ...(live?.hex ? [polygon(live.hex.outline, { look: 'ring' })] : []),
      line(trail.value, { look: 'route' }),
    ];
  }, [live, trail.value]);
  return (
    <>
      <World map={map} strength={0.45} />
      <Shapes map={map} id="live" features={features} />
      {followed.value && <RouteOnMap map={map} route={followed.value} />}
      {here && <Pin map={map} at={here} kind="position" />}
      <div class="map-tools">
        {!following && <IconButton icon={LocateFixed} label={t.follow} onClick={() => setFollowing(true)} />}
      </div>
    </>
  );
}
