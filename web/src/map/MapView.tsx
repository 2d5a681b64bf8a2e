import { AttributionControl, Map as MapLibre, ScaleControl, setWorkerUrl } from 'maplibre-gl';
import 'maplibre-gl/dist/maplibre-gl.css';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Bounds } from '../api/types';
import { baseMapHasChanged, serverInfo } from '../app/session';
import { theme } from '../app/theme';
import { map as t } from '../i18n/texts';
import { walking } from '../live/state';
import { Empty } from '../ui';
import { filesWaiting } from '../walks/uploads';
import { addPaperGrain, loadStyle } from './baseMap';
import { throughShelves } from './keeping';
import './map.css';

setWorkerUrl(workerUrl);

/** Moves the camera to hold `bounds`. An east below the west crosses the antimeridian. */
export function frame(map: MapLibre, [west, south, east, north]: Bounds, animate = false, maxZoom = 13.5): void {
  const { clientWidth, clientHeight } = map.getContainer();
  const padding = Math.min(clientWidth, clientHeight) / 14;
  map.fitBounds([west, south, east < west ? east + 360 : east, north], {
    padding,
    maxZoom,
    animate,
    duration: 600,
  });
}

interface MapViewProps {
  /** Called once, to aim the camera before anything is drawn. */
  onCreate?: (map: MapLibre) => void;
  /** Layers and controls, mounted once the style has loaded. */
  children: (map: MapLibre) => ComponentChildren;
}

function ThemedMap({ onCreate, children }: MapViewProps): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<MapLibre | 'unsupported'>();

  useEffect(() => {
    let made: MapLibre | undefined;
    let gone = false;
    const create = async (): Promise<void> => {
      const style = await loadStyle(serverInfo().base_map, theme.peek());
      if (gone || !container.current) return;
      const created = new MapLibre({
        container: container.current,
        style,
        center: [0, 30],
        zoom: 1,
        maxZoom: 17,
        maxPitch: 0,
        dragRotate: false,
        attributionControl: false,
        transformRequest: throughShelves,
        locale: { 'Map.Title': t.mapLabel },
      });
      made = created;
      created.touchZoomRotate.disableRotation();
      created.keyboard.disableRotation();
      created.addControl(new AttributionControl({ customAttribution: [] }), 'bottom-right');
      created.addControl(new ScaleControl(), 'bottom-left');
      // A tile that cannot be fetched is everyday life on a walk.
      created.on('error', (event) => ('sourceId' in event ? console.warn(event.error) : console.error(event.error)));
      created.once('style.load', () => {
        if (Object.keys(style.sources).length === 0) addPaperGrain(created, theme.peek());
        setMap(created);
      });
      onCreate?.(created);
    };
    create().catch(() => setMap('unsupported'));
    return () => {
      gone = true;
      // The layers' own clean-ups need the map, and run after this one.
      setTimeout(() => made?.remove(), 250);
    };
  }, []);

  return (
    <div class="map">
      <div ref={container} class="map-canvas" />
      {map === 'unsupported' ? <Empty title={t.noWebGl} /> : map && children(map)}
    </div>
  );
}

/** A map that fills its parent. It is made afresh when the theme or the base map changes. */
export function MapView(props: MapViewProps): VNode {
  const mustReload = baseMapHasChanged() && !walking.value && filesWaiting.value === 0;
  useEffect(() => {
    if (mustReload) location.reload();
  }, [mustReload]);
  return <ThemedMap key={`${theme.value} ${JSON.stringify(serverInfo().base_map)}`} {...props} />;
}
