import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { ClubTable } from '../api/types';
import { rules } from '../app/session';
import { map as t } from '../i18n/texts';
import { ErrorNotice } from '../ui';
import { fillLayers, showLayers, teamNumber, worldHexes } from './hexLayers';
import { TeamLegend } from './Layers';
import type { OverlayProps } from './overlay';

function membersOf({ rows, teams }: ClubTable): [number, number][] {
  const colours = new Map<number | null, number>(teams.map(({ id, colour }) => [id, colour]));
  return rows.flatMap(({ id, team }): [number, number][] => {
    const colour = colours.get(team);
    return colour === undefined ? [] : [[id, colour]];
  });
}

/** The world's own tiles, with each hex in the colour of its holder's team. */
export default function Teams({ map }: OverlayProps): VNode {
  // The table is as public as the map, and a change of team changes no tile, so it is asked for by itself.
  const table = useGet<ClubTable>('/tables/hexes', 60);
  const members = table.data ? membersOf(table.data) : [];
  const cap = rules().score_cap;
  useEffect(
    () => showLayers(map, fillLayers('teams', worldHexes, { cap, colourNumber: teamNumber(members) }), 'world-visited'),
    [map, cap, members.join()],
  );

  if (!table.data) return <ErrorNotice error={table.error} onRetry={table.reload} />;
  const { teams } = table.data;
  return (
    <>
      <p class="muted small">{teams.length > 0 ? t.aboutTeams : t.noTeams}</p>
      <TeamLegend teams={teams} />
    </>
  );
}
