import type { Map as MapLibre } from 'maplibre-gl';
import { useEffect, useState } from 'preact/hooks';
import type { MapInfo } from '../api/types';
import { map as t } from '../i18n/texts';
import type { Kept } from '../offline/useKept';

interface Recovery {
  /** Changes when the world does, and when the server answers again after a failure. Empty until it first answers. */
  version: string;
  /** Why some part of the map is missing. */
  error: unknown;
  watchTiles: (map: MapLibre) => void;
}

/** Notices that any part of the map has failed, and has all of it loaded again once a poll succeeds. */
export function useRecovery(polled: Kept<MapInfo>, panelsError: unknown): Recovery {
  const [tilesFailed, setTilesFailed] = useState(false);
  const [failed, setFailed] = useState(false);
  const [round, setRound] = useState(0);
  const error = polled.error ?? panelsError ?? (tilesFailed ? new Error(t.tilesFailed) : undefined);

  useEffect(() => {
    if (error ?? polled.asOf) setFailed(true);
  }, [!error, polled.asOf]);
  useEffect(() => {
    if (!polled.data || polled.asOf || !(failed || error)) return;
    setRound(round + 1);
    setFailed(false);
    setTilesFailed(false);
  }, [polled.data]);

  const watchTiles = (map: MapLibre): void => {
    map.on('error', (event) => {
      if ('sourceId' in event && (event.sourceId === 'world' || event.sourceId === 'realms')) setTilesFailed(true);
    });
  };
  return { version: polled.data ? `${polled.data.version}.${round}` : '', error, watchTiles };
}
