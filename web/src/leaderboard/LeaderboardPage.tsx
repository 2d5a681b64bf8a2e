import { History, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Problem } from '../api/client';
import { useGet } from '../api/hooks';
import type { ClosedSeason, ClubTable, OwnTotals, Seasons, TableName } from '../api/types';
import { navigate, type PageProps } from '../app/router';
import { me } from '../app/session';
import { leaderboard as t } from '../i18n/texts';
import { Empty, Loading, Notice, Page, Segmented, Select } from '../ui';
import './leaderboard.css';
import { CapNote, datesOf, provisionalNote, SeasonEnd } from './notes';
import { PlayerStandings, TeamStandings } from './Standings';
import { choiceIn, pathOf, periodNamed, tablesOf, type Choice, type Period } from './tables';

function choose(choice: Choice): void {
  navigate(pathOf(choice), { replace: true });
}

/** An object lists keys that are numbers in rising order, so a season's key is no plain number. */
const keyOf = (period: Period): string => (typeof period === 'number' ? `#${period}` : period);

interface ChoicesProps {
  choice: Choice;
  closed: readonly ClosedSeason[];
  hasTeams: boolean;
}

function Choices({ choice, closed, hasTeams }: ChoicesProps): VNode {
  const periods = {
    now: t.thisSeason,
    career: t.career,
    ...Object.fromEntries(closed.map(({ number }) => [keyOf(number), t.season(number)])),
  };
  const tables = Object.fromEntries(tablesOf(choice.period).map((name) => [name, t.tables[name]]));
  return (
    <div class="table-choices">
      <Select<string>
        label={t.period}
        value={keyOf(choice.period)}
        options={periods}
        onChange={(key) => choose({ ...choice, period: periodNamed(key.replace('#', '')) })}
      />
      {hasTeams && (
        <Segmented
          label={t.show}
          value={choice.teams ? 'teams' : 'players'}
          options={{ players: t.players, teams: t.teams }}
          onChange={(shown) => choose({ ...choice, teams: shown === 'teams' })}
        />
      )}
      <Segmented
        label={t.table}
        value={choice.table}
        options={tables as Record<TableName, string>}
        onChange={(table) => choose({ ...choice, table })}
      />
    </div>
  );
}

function Standings({ choice, table }: { choice: Choice; table: ClubTable }): VNode {
  if (!choice.teams || table.teams.length === 0) return <PlayerStandings name={choice.table} table={table} />;
  return (
    <>
      <TeamStandings name={choice.table} table={table} by="sum" />
      <TeamStandings name={choice.table} table={table} by="mean" />
    </>
  );
}

function PastSeason({ season }: { season: ClosedSeason }): VNode {
  return (
    <Notice>
      <p>
        <strong>{datesOf(season)}.</strong> {season.provisional && provisionalNote(season)}{' '}
        <a href={`#/leaderboard/seasons/${season.number}`}>{t.mapOf(String(season.number))}</a>
      </p>
    </Notice>
  );
}

export default function LeaderboardPage({ query }: PageProps): VNode {
  const choice = choiceIn(query);
  const { table: name, period } = choice;
  const seasons = useGet<Seasons>('/seasons', 60).data;
  const table = useGet<ClubTable>(`/tables/${name}${period === 'now' ? '' : `?season=${period}`}`, 60);
  const showsOwnCap = me.value !== null && name === 'points' && period === 'now';
  const totals = useGet<OwnTotals>(showsOwnCap ? '/me/totals' : null, 60).data;
  const past = seasons?.closed.find(({ number }) => number === period);
  const isUnknown = table.error instanceof Problem && table.error.code === 'invalid';
  // Remembered while the next table loads, so that the controls stay where they are.
  const hasTeams = useRef(false);
  if (table.data) hasTeams.current = table.data.teams.length > 0;
  return (
    <Page title={t.title}>
      <div class="row">
        {me.value && (
          <a class="button small" href="#/leaderboard/me">
            <UserRound size={18} aria-hidden="true" /> {t.myTotals}
          </a>
        )}
        {seasons && seasons.closed.length > 0 && (
          <a class="button small" href="#/leaderboard/seasons">
            <History size={18} aria-hidden="true" /> {t.seasons}
          </a>
        )}
      </div>
      {seasons && period === 'now' && <SeasonEnd season={seasons.current} />}
      {past && <PastSeason season={past} />}
      <Choices choice={choice} closed={seasons?.closed ?? []} hasTeams={hasTeams.current} />
      <div>
        <p class="muted small">
          {t.about[name]} {period === 'career' && t.aboutCareer}
        </p>
        {name === 'points' && period === 'now' && <CapNote totals={totals} />}
      </div>
      {isUnknown ? (
        <Empty title={t.noSuchSeason} />
      ) : (
        <Loading of={table}>{(data) => <Standings choice={choice} table={data} />}</Loading>
      )}
      <p class="muted small">{t.lead}</p>
    </Page>
  );
}
