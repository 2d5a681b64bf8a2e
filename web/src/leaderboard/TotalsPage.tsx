import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { OwnTotals, TableName, TablePlace } from '../api/types';
import { leaderboard as t } from '../i18n/texts';
import { Card, Loading, Page } from '../ui';
import './leaderboard.css';
import { CapNote } from './notes';
import { figure, pathOf, tablesOf, type Period } from './tables';

interface PlacesProps {
  period: Period;
  places: Partial<Record<TableName, TablePlace>>;
  /** How many have a row, where that is known. */
  players?: number;
}

function Places({ period, places, players }: PlacesProps): VNode {
  const rankText = (rank: number): string => (players ? t.place(rank, players) : t.rankOnly(rank));
  return (
    <div class="places">
      {tablesOf(period).map((table) => {
        const { value = 0, rank = 0 } = places[table] ?? {};
        return (
          <a key={table} href={`#${pathOf({ table, period })}`}>
            <span class="eyebrow">{t.tables[table]}</span> <strong>{figure(table, value)}</strong>{' '}
            {value > 0 && <span class="muted small">{rankText(rank)}</span>}
          </a>
        );
      })}
    </div>
  );
}

export default function TotalsPage(): VNode {
  return (
    <Page title={t.myTotals} lead={`${t.totalsLead} ${t.lead}`} back="/leaderboard">
      <Loading of={useGet<OwnTotals>('/me/totals', 60)}>
        {(totals) => (
          <>
            <Card title={t.thisSeason}>
              <Places period="now" places={totals.season} players={totals.players} />
              <CapNote totals={totals} />
            </Card>
            <Card title={t.career}>
              <Places period="career" places={totals.career} players={totals.players} />
              <p class="muted small">{t.aboutCareer}</p>
            </Card>
            {totals.closed.map(({ number, tables }) => (
              <Card key={number} title={t.season(number)}>
                <Places period={number} places={tables} />
              </Card>
            ))}
          </>
        )}
      </Loading>
    </Page>
  );
}
