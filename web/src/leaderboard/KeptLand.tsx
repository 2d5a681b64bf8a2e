import type { Map as MapLibre } from 'maplibre-gl';
import { useEffect } from 'preact/hooks';
import type { SeasonMap } from '../api/types';
import { me } from '../app/session';
import { theme } from '../app/theme';
import { onPlaceChosen } from '../map/choosing';
import { collection, polygon } from '../map/geometry';
import { addPatterns, edgeLayers, fillLayers, showLayers, teamNumber } from '../map/hexLayers';
import { inks } from '../map/inks';
import { tiling } from '../map/tiling';

const source = 'kept';

interface KeptLandProps {
  map: MapLibre;
  land: SeasonMap;
  byTeam: boolean;
  onChoose: (cell: string | null) => void;
}

/** A closed season's land, drawn as the world's is. A tap chooses a hex, and so does Enter at the map's centre. */
export function KeptLand({ map, land, byTeam, onChoose }: KeptLandProps): null {
  useEffect(() => {
    const ink = inks[theme.peek()];
    const colours = new Map(land.owners.map(({ id, colour }) => [id, colour]));
    const features = land.cells.map(({ cell, owner, score, outline }) =>
      polygon(outline, { cell, holder: owner, colour: colours.get(owner), score: score ?? land.cap / 2 }),
    );
    addPatterns(map, ink);
    map.addSource(source, { type: 'geojson', data: collection(features), tolerance: 0 });
    showLayers(map, edgeLayers(source, { source }, { ink, player: me.peek()?.id, hexZoom: tiling.peek().hexZoom }));
  }, [map]);

  useEffect(() => {
    const members = land.owners.flatMap(({ id, team }) => (team ? [[id, team.colour] as const] : []));
    const colouring = byTeam ? { cap: land.cap, colourNumber: teamNumber(members) } : { cap: land.cap };
    return showLayers(map, fillLayers(source, { source }, colouring), `${source}-visited`);
  }, [map, byTeam]);

  useEffect(() => {
    return onPlaceChosen(map, (at) => {
      const [found] = map.queryRenderedFeatures(map.project(at), { layers: [`${source}-colour`] });
      onChoose(found ? String(found.properties.cell) : null);
    });
  }, [map]);
  return null;
}
