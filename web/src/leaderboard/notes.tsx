import type { VNode } from 'preact';
import type { ClosedSeason, CurrentSeason, OwnTotals } from '../api/types';
import { rules, serverNow } from '../app/session';
import { date, dateAndTime, duration, number } from '../i18n/format';
import { leaderboard as t } from '../i18n/texts';
import { Notice } from '../ui';

const day = 24 * 3600;
const week = 7 * day;

function endOf(season: number, ends: number): string {
  const wait = ends - serverNow();
  if (wait < 60) return t.endsNow(season);
  return t.ends(season, dateAndTime(ends), wait < 2 * day ? duration(wait) : t.days(Math.round(wait / day)));
}

/** When the season ends, if that is planned. What happens then is spelt out in the last week. */
export function SeasonEnd({ season }: { season: CurrentSeason }): VNode | null {
  const { ends, next_resolution: next } = season;
  if (ends === null) return null;
  const when = endOf(season.number, ends);
  const what = [t.whatEnds, next !== null && (next > rules().resolution ? t.smallerHexes : t.largerHexes)]
    .filter(Boolean)
    .join(' ');
  if (ends - serverNow() < week) {
    return (
      <Notice tone="warning">
        <p>
          <strong>{when}</strong> {what}
        </p>
      </Notice>
    );
  }
  return (
    <details class="aside small">
      <summary>{when}</summary>
      <p class="muted">{what}</p>
    </details>
  );
}

export function datesOf({ started, ended }: ClosedSeason): string {
  return started === null ? t.until(date(ended)) : t.between(date(started), date(ended));
}

export function provisionalNote({ ended }: ClosedSeason): string {
  return t.provisionalUntil(date(ended + week));
}

/** Why points stop at the cap. It is open, with the player's own two figures, if those differ. */
export function CapNote({ totals }: { totals: OwnTotals | undefined }): VNode {
  const cap = number(rules().score_cap);
  const differs = totals !== undefined && totals.full_points !== totals.season.points.value;
  return (
    <details class="aside small" open={differs}>
      <summary>{t.cap(cap)}</summary>
      <p class="muted">
        {t.aboutCap} {differs && t.aboutOwnCap(number(totals.full_points), number(totals.season.points.value))}
      </p>
    </details>
  );
}
