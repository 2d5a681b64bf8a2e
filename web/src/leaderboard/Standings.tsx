import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubTable, TableName } from '../api/types';
import { me } from '../app/session';
import { leaderboard as t } from '../i18n/texts';
import { Button, Card, Empty, PlayerName, TableHead } from '../ui';
import { figure, ranked } from './tables';

const rowsAtFirst = 100;

interface StandingsProps {
  name: TableName;
  table: ClubTable;
}

/** Those who have nothing all tie, and get no medal for it. */
function Rank({ rank, value }: { rank: number; value: number }): VNode {
  return <td>{value > 0 ? <span class={`rank rank-${rank}`}>{rank}</span> : <span class="rank muted">–</span>}</td>;
}

export function PlayerStandings({ name, table: { rows, teams } }: StandingsProps): VNode {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return <Empty title={t.nobody} />;
  const ownId = me.value?.id;
  const shown = rows.filter(({ id }, index) => showsAll || index < rowsAtFirst || id === ownId);
  const teamNames = new Map<number | null, string>(teams.map((team) => [team.id, team.name]));
  return (
    <Card>
      <table class="standings">
        <TableHead words={[t.rank, t.player]} figures={[t.tables[name]]} />
        <tbody>
          {shown.map((row) => (
            <tr key={row.id} class={row.id === ownId ? 'own' : undefined}>
              <Rank rank={row.rank} value={row.value} />
              <th scope="row">
                <PlayerName player={row} /> {row.id === ownId && <span class="badge good">{t.you}</span>}
                {teamNames.has(row.team) && <bdi class="under-name">{teamNames.get(row.team)}</bdi>}
              </th>
              <td class="numeric">{figure(name, row.value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && <Button onClick={() => setShowsAll(true)}>{t.showAll(rows.length)}</Button>}
    </Card>
  );
}

export function TeamStandings({ name, table, by }: StandingsProps & { by: 'sum' | 'mean' }): VNode {
  const ownTeam = table.rows.find(({ id }) => id === me.value?.id)?.team;
  return (
    <Card title={by === 'sum' ? t.bySum : t.byMean}>
      <table class="standings">
        <TableHead words={[t.rank, t.team]} figures={[t[by]]} />
        <tbody>
          {ranked(table.teams, (team) => team[by]).map((team) => (
            <tr key={team.id} class={team.id === ownTeam ? 'own' : undefined}>
              <Rank rank={team.rank} value={team[by]} />
              <th scope="row">
                <PlayerName player={team} /> {team.id === ownTeam && <span class="badge good">{t.yours}</span>}
                <span class="under-name">{t.members(team.members)}</span>
              </th>
              <td class="numeric">{figure(name, team[by])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
