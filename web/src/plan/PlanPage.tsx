import type { LngLat, Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { LatLng, Streets, Territory } from '../api/types';
import { useDrops } from '../app/drops';
import { serverInfo } from '../app/session';
import { plan as t } from '../i18n/texts';
import { onPlaceChosen } from '../map/choosing';
import { boundsOf, point } from '../map/geometry';
import { frame, MapView } from '../map/MapView';
import { Shapes } from '../map/Shapes';
import { World } from '../map/World';
import { ErrorNotice, FileDrop, Spinner } from '../ui';
import '../walks/walks.css';
import { AdvicePanel } from './AdvicePanel';
import './plan.css';
import { RouteOnMap } from './RouteOnMap';
import { answer, chosen, forecastFile, forgetAnswer, start, type ShownRoute } from './state';
import { WishForm } from './WishForm';
import Worth from './Worth';

const townZoom = 13;

function takeFile([file]: File[]): void {
  if (file) forecastFile(file);
}

function chooseStart(at: LatLng): void {
  forgetAnswer();
  start.value = at;
}

/** A tap sets the start, as does Enter at the map's centre. */
function StartPicker({ map }: { map: MapLibre }): VNode {
  useEffect(() => {
    const choose = (at: LngLat): void => {
      if (map.getZoom() < townZoom - 3) map.easeTo({ center: at, zoom: map.getZoom() + 2 });
      else chooseStart([at.lat, at.wrap().lng]);
    };
    return onPlaceChosen(map, choose);
  }, [map]);
  const features = useMemo(() => (start.value ? [point(start.value, { look: 'start' })] : []), [start.value]);
  return <Shapes map={map} id="wish" features={features} />;
}

function FramedRoute({ map, route }: { map: MapLibre; route: ShownRoute }): VNode {
  useEffect(() => {
    const bounds = boundsOf(route.path);
    if (bounds) frame(map, bounds, false, 15.5);
  }, [map, route.path]);
  return <RouteOnMap map={map} route={route} coloured />;
}

/** Hands the map to the panel beside it, for as long as the map lasts. */
function Lend({ map, to }: { map: MapLibre; to: (map: MapLibre | undefined) => void }): null {
  useEffect(() => {
    to(map);
    return () => to(undefined);
  }, [map, to]);
  return null;
}

function Question({ map }: { map: MapLibre | undefined }): VNode {
  const state = answer.value;
  const errorOf = (kind: 'loops' | 'file'): unknown =>
    state && 'failed' in state && state.failed === kind && state.error;
  const located = ([lat, lng]: LatLng): void => {
    chooseStart([lat, lng]);
    map?.jumpTo({ center: { lat, lng }, zoom: Math.max(map.getZoom(), townZoom) });
  };
  useEffect(() => document.querySelector('.plan [role=alert]')?.scrollIntoView({ block: 'nearest' }), [state]);
  return (
    <>
      <h1>{t.title}</h1>
      {serverInfo().streets && <WishForm onLocated={located} />}
      <ErrorNotice error={errorOf('loops')} codes={t.loopProblems} />
      <h2>{t.worth}</h2>
      {map && <Worth map={map} version="" />}
      <FileDrop label={t.tryRoute} hint={t.tryRouteHint} onFiles={takeFile} />
      {state && 'waiting' in state && state.waiting === 'file' && <Spinner />}
      <ErrorNotice error={errorOf('file')} codes={t.fileProblems} />
      <p class="muted small">{serverInfo().streets ? t.privacy : t.noStreets}</p>
    </>
  );
}

export default function PlanPage(): VNode {
  const [map, setMap] = useState<MapLibre>();
  const territory = useGet<Territory>('/me/territory');
  const streets = useGet<Streets>(serverInfo().streets ? '/streets' : null);
  useDrops(takeFile);
  const awaited = serverInfo().streets ? [territory, streets] : [territory];
  if (awaited.some((part) => !part.data && !part.error)) return <Spinner />;

  const advice = answer.value && 'advice' in answer.value ? answer.value.advice : undefined;
  const route = advice?.routes[chosen.value];
  const aim = (made: MapLibre): void => {
    const at = start.peek() ?? territory.data?.base?.centre ?? streets.data?.middle;
    if (at) made.jumpTo({ center: [at[1], at[0]], zoom: townZoom - 0.5 });
  };
  return (
    <div class="fill split plan">
      <div class="split-map">
        <MapView onCreate={aim}>
          {(made) => (
            <>
              <World map={made} strength={route ? 0.45 : 0.8} />
              <Lend map={made} to={setMap} />
              {advice && route && <FramedRoute map={made} route={{ ...route, fromStreets: advice.fromStreets }} />}
              {!route && serverInfo().streets && <StartPicker map={made} />}
            </>
          )}
        </MapView>
      </div>
      <div class="split-panel" key={route ? 'advice' : 'question'}>
        {advice && route ? <AdvicePanel advice={advice} route={route} /> : <Question map={map} />}
      </div>
    </div>
  );
}
