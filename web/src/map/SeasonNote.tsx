import type { VNode } from 'preact';
import type { MapInfo } from '../api/types';
import { serverNow } from '../app/session';
import { dateAndTime } from '../i18n/format';
import { map as t } from '../i18n/texts';

const day = 24 * 3600;
const warnedFor = 7 * day;
const explainedFor = 3 * day;

/** Says that the land is about to be cleared, and afterwards why it has been. */
export function SeasonNote({ info }: { info: MapInfo | undefined }): VNode | null {
  if (!info) return null;
  const { season, season_started: started, season_ends: ends } = info;
  if (ends !== null && ends - serverNow() < warnedFor) {
    return (
      <p class="float season-note small">
        <a href="#/leaderboard">{t.seasonEnds(dateAndTime(ends))}</a>
      </p>
    );
  }
  if (started === null || serverNow() - started > explainedFor) return null;
  return (
    <p class="float season-note small">
      <span>
        {t.seasonBegan(season)} <a href="#/leaderboard/seasons">{t.whoWon}</a>
      </span>
    </p>
  );
}
