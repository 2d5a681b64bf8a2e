import { Compass, House, Layers, Minus, Plus } from 'lucide-preact';
import type { LngLat, Map as MapLibre } from 'maplibre-gl';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { Bounds, Hex, Leaderboard, MapInfo, Territory } from '../api/types';
import { navigate, type PageProps } from '../app/router';
import { me } from '../app/session';
import { stored } from '../app/stored';
import { dateAndTime, number } from '../i18n/format';
import { map as t } from '../i18n/texts';
import { useKept } from '../offline/useKept';
import { RouteDrops } from '../plan/RouteDrops';
import { ErrorNotice, IconButton, Notice, Spinner, Stat, Swatch, Switch } from '../ui';
import { onPlaceChosen } from './choosing';
import { leaveRoomForPanels, uncover } from './clearing';
import { overlays } from './extensions';
import { line, polygon } from './geometry';
import { HexPopup } from './HexPopup';
import { ActiveOverlay, Legend } from './Layers';
import { frame, MapView } from './MapView';
import { NewsCard } from './NewsCard';
import { NextSlot } from './NextSlot';
import { useRecovery } from './recovery';
import { SeasonNote } from './SeasonNote';
import { Pin, Shapes } from './Shapes';
import { tiling, useMapInfo } from './tiling';
import { World } from './World';

const showRings = stored('map.rings', true);

/** Where the player left the map, for when they come back from another page. */
const lastViews = new Map<string, { center: LngLat; zoom: number }>();

/** With no signal the map opens here, since these are the tiles that have been kept. */
const lastSeen = stored<{ center: [number, number]; zoom: number } | null>('map.seen', null);

interface SummaryProps {
  territory: Territory;
  own: Leaderboard['me'];
  isOld: boolean;
}

function Summary({ territory, own, isOld }: SummaryProps): VNode {
  const isCapped = own?.hexes === territory.hexes && own.points < territory.points;
  return (
    <section class="float summary" aria-label={t.yourLand}>
      <div class="row spread">
        <Swatch colour={me.value?.colour ?? 0} size={34} />
        <dl class="stats">
          <Stat label={t.hexes}>{number(territory.hexes)}</Stat>
          <Stat label={t.points}>{number(territory.points)}</Stat>
          <Stat label={t.capturesLeft}>{isOld ? '–' : territory.captures_left}</Stat>
        </dl>
      </div>
      {isCapped && (
        <p class="muted small">
          {t.inTables(number(own.points))} <a href="#/leaderboard/me">{t.whyFewer}</a>
        </p>
      )}
      <NextSlot at={territory.next_slot} />
      {!territory.base && (
        <p class="small">
          {t.noLand} <a href="#/walk">{t.startWalk}</a> · <a href="#/walks">{t.upload}</a> ·{' '}
          <a href="#/help">{t.howTo}</a>
        </p>
      )}
    </section>
  );
}

/** The hex that the player tapped, or chose with Enter at the map's centre, or that the address names. */
function useChosenHex(map: MapLibre, linked: string | null): [string | null, () => void] {
  const [path, setPath] = useState<string | null>(null);
  useEffect(() => setPath(linked && `/hexes/${encodeURIComponent(linked)}`), [linked]);
  useEffect(() => {
    const choose = (at: LngLat): void => {
      if (map.getZoom() < tiling.peek().hexZoom) map.easeTo({ center: at, zoom: map.getZoom() + 2 });
      else setPath(`/hexes?lat=${at.lat.toFixed(6)}&lng=${at.wrap().lng.toFixed(6)}`);
    };
    return onPlaceChosen(map, choose);
  }, [map]);
  const close = (): void => {
    setPath(null);
    if (linked) navigate('/', { replace: true });
    map.getCanvas().focus();
  };
  return [path, close];
}

interface ContentProps {
  map: MapLibre;
  version: string;
  info: MapInfo | undefined;
  territory: Territory | undefined;
  leaderboard: Leaderboard | undefined;
  home: Bounds | null;
  linked: string | null;
  isOld: boolean;
}

function Content({ map, version, info, territory, leaderboard, home, linked, isOld }: ContentProps): VNode {
  const [path, close] = useChosenHex(map, linked);
  const hex = useGet<Hex>(path);
  const [layersOpen, setLayersOpen] = useState(false);
  const [overlayId, setOverlayId] = useState<string | null>(null);
  const overlay = overlays.find(({ id }) => id === overlayId);
  useEffect(hex.reload, [version]);

  useEffect(() => {
    if (hex.data?.cell !== linked || !hex.data) return;
    const [lat, lng] = hex.data.centre;
    map.jumpTo({ center: { lat, lng }, zoom: Math.max(map.getZoom(), tiling.peek().hexZoom + 3) });
  }, [map, hex.data?.cell]);
  const makeRoom = (popup: Element): void => {
    if (hex.data) uncover(map, popup, hex.data.centre, territory?.base?.centre);
  };

  const rings = showRings.value ? territory?.rings : undefined;
  const features = useMemo(
    () => [
      ...(rings ?? []).flatMap(({ lines }) => lines.map((points) => line(points, { look: 'ring' }))),
      ...(hex.data ? [polygon(hex.data.outline, { look: 'outline' })] : []),
    ],
    [rings, hex.data],
  );

  return (
    <>
      <World map={map} version={version} strength={overlay?.replacesHexes ? 0 : 1} />
      <Shapes map={map} id="own" features={features} />
      {territory?.base && <Pin map={map} at={territory.base.centre} kind="base" text="★" />}
      <div class="map-side">
        {territory && <Summary territory={territory} own={leaderboard?.me ?? null} isOld={isOld} />}
        {!path && <SeasonNote info={info} />}
        {path && <HexPopup hex={hex} onResize={makeRoom} onClose={close} />}
        {me.value && version && <NewsCard version={version} />}
      </div>
      <div class="map-tools">
        <IconButton
          icon={Layers}
          label={t.layers}
          aria-expanded={layersOpen}
          onClick={() => setLayersOpen(!layersOpen)}
        />
        {me.value && <IconButton icon={Compass} label={t.plan} onClick={() => navigate('/plan')} />}
        {home && <IconButton icon={House} label={t.home} onClick={() => frame(map, home, true)} />}
        <IconButton icon={Plus} label={t.zoomIn} onClick={() => map.zoomIn()} />
        <IconButton icon={Minus} label={t.zoomOut} onClick={() => map.zoomOut()} />
      </div>
      <section class="float map-layers" aria-label={t.layers} hidden={!layersOpen}>
        {territory?.base && (
          <Switch label={t.myRings} checked={showRings.value} onChange={(on) => (showRings.value = on)} />
        )}
        {overlays
          .filter(({ personal }) => me.value || !personal)
          .map(({ id, label }) => (
            <Switch
              key={id}
              label={label()}
              checked={id === overlayId}
              onChange={(on) => setOverlayId(on ? id : null)}
            />
          ))}
        {overlay ? (
          <ActiveOverlay key={overlay.id} overlay={overlay} map={map} version={version} />
        ) : (
          <>
            <p class="muted small">{t.legend}</p>
            <Legend players={leaderboard?.players ?? []} />
          </>
        )}
      </section>
    </>
  );
}

function WholeMap({ query, onRetry }: Pick<PageProps, 'query'> & { onRetry: () => void }): VNode {
  const polled = useMapInfo();
  const territory = useKept<Territory>(me.value ? '/me/territory' : null, 60);
  const leaderboard = useKept<Leaderboard>('/leaderboard');
  const { version, error, watchTiles } = useRecovery(polled, territory.error ?? leaderboard.error);
  const known = useRef(version);
  useEffect(() => {
    for (const part of [territory, leaderboard]) {
      if (known.current || part.error) part.reload();
    }
    known.current = version;
  }, [version]);

  const awaited = me.value ? [polled, leaderboard, territory] : [polled, leaderboard];
  if (awaited.some((part) => !part.data && !part.error)) return <Spinner />;
  const home = territory.data?.bounds ?? leaderboard.data?.bounds ?? null;
  const viewKey = `${me.value?.id} ${!!territory.data?.bounds} ${!!home}`;
  const aim = (map: MapLibre): void => {
    leaveRoomForPanels(map);
    map.on('resize', () => leaveRoomForPanels(map));
    watchTiles(map);
    const view = lastViews.get(viewKey) ?? (polled.asOf ? lastSeen.peek() : null);
    if (view) map.jumpTo(view);
    else if (home) frame(map, home);
    const remember = (): void => {
      if (me.peek()) lastSeen.value = { center: map.getCenter().toArray(), zoom: map.getZoom() };
    };
    remember();
    map.on('moveend', () => {
      lastViews.set(viewKey, { center: map.getCenter(), zoom: map.getZoom() });
      remember();
    });
  };
  return (
    <div class="fill">
      <h1 class="visually-hidden">{t.title}</h1>
      {/* The zooms of the tiles and any chosen hex belong to one resolution, so another makes the map afresh. */}
      <MapView key={`${viewKey} ${polled.data?.resolution}`} onCreate={aim}>
        {(map) => (
          <Content
            map={map}
            version={version}
            info={polled.data}
            territory={territory.data}
            leaderboard={leaderboard.data}
            home={home}
            linked={query.get('hex')}
            isOld={!!territory.asOf}
          />
        )}
      </MapView>
      <div class="map-error">
        {polled.asOf ? (
          <Notice>{t.asOf(dateAndTime(polled.asOf))}</Notice>
        ) : (
          <ErrorNotice error={error} onRetry={onRetry} />
        )}
      </div>
    </div>
  );
}

export default function MapPage({ query }: PageProps): VNode {
  // Trying again makes the page afresh, so that the base map, the tiles and every panel are all asked for anew.
  const [attempt, setAttempt] = useState(0);
  return (
    <>
      <WholeMap key={attempt} query={query} onRetry={() => setAttempt(attempt + 1)} />
      {me.value && <RouteDrops />}
    </>
  );
}
