import { Map as MapIcon, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { ClosedSeason, Player, Seasons, SeasonWinners } from '../api/types';
import { leaderboard as t } from '../i18n/texts';
import { Card, Empty, Loading, Page, PlayerName } from '../ui';
import './leaderboard.css';
import { datesOf, provisionalNote, SeasonEnd } from './notes';
import { figure, pathOf } from './tables';

const mostNamed = 5;

/** Those who tie for a first place, with their value. */
function Win({ label, winners, value }: { label?: string; winners: readonly Player[]; value: string }): VNode | null {
  if (winners.length === 0) return null;
  return (
    <div class={label ? 'win small' : 'win'}>
      <span class="row">
        {label && <span class="muted">{label}</span>}
        {winners.slice(0, mostNamed).map((winner) => (
          <PlayerName key={winner.id} player={winner} />
        ))}
        {winners.length > mostNamed && <span class="muted">{t.andMore(winners.length - mostNamed)}</span>}
      </span>
      <span class="numeric">{value}</span>
    </div>
  );
}

function Winners({ season, winners }: { season: number; winners: SeasonWinners }): VNode {
  const { table, players, teams_by_sum: bySum, teams_by_mean: byMean } = winners;
  return (
    <li>
      <a class="eyebrow" href={`#${pathOf({ table, period: season })}`}>
        {t.tables[table]}
      </a>
      <Win winners={players} value={figure(table, players[0]?.value ?? 0)} />
      <Win label={t.bestTeam} winners={bySum} value={figure(table, bySum[0]?.sum ?? 0)} />
      <Win label={t.bestMean} winners={byMean} value={figure(table, byMean[0]?.mean ?? 0)} />
    </li>
  );
}

function Season({ season }: { season: ClosedSeason }): VNode {
  const won = season.winners.filter(({ players }) => players.length > 0);
  return (
    <Card title={t.season(season.number)}>
      <p class="muted small">
        {datesOf(season)}. {season.provisional && provisionalNote(season)}
      </p>
      <div class="row">
        <a class="button small" href={`#/leaderboard/seasons/${season.number}`}>
          <MapIcon size={18} aria-hidden="true" /> {t.itsMap}
        </a>
        <a class="button small" href={`#${pathOf({ period: season.number })}`}>
          <Trophy size={18} aria-hidden="true" /> {t.title}
        </a>
      </div>
      {won.length === 0 ? (
        <p>{t.noWinner}</p>
      ) : (
        <ul class="list winners">
          {won.map((winners) => (
            <Winners key={winners.table} season={season.number} winners={winners} />
          ))}
        </ul>
      )}
    </Card>
  );
}

export default function SeasonsPage(): VNode {
  return (
    <Page title={t.seasons} lead={t.seasonsLead} back="/leaderboard">
      <Loading of={useGet<Seasons>('/seasons', 60)}>
        {({ current, closed }) => (
          <>
            <SeasonEnd season={current} />
            {closed.length === 0 && <Empty title={t.noSeasons} />}
            {closed.map((season) => (
              <Season key={season.number} season={season} />
            ))}
          </>
        )}
      </Loading>
    </Page>
  );
}
