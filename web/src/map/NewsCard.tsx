import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useGet } from '../api/hooks';
import type { News } from '../api/types';
import { date, number, signed } from '../i18n/format';
import { map as t } from '../i18n/texts';
import { Button, PlayerName, Stat } from '../ui';
import { nameOf } from '../ui/PlayerName';

/** "Since you were away". It shows nothing if nothing has happened. */
export function NewsCard({ version }: { version: string }): VNode | null {
  const news = useGet<News>(`/me/news?v=${version}`).data;
  const [seen, setSeen] = useState<number>();
  if (!news || news.until === seen) return null;
  const { gained, points, decayed, lost, attackers, helpers, season_ended: seasonEnded } = news;
  const landChanged = [gained, points, decayed, lost.length, attackers.length, helpers.length].some(Boolean);
  if (!landChanged && seasonEnded === null) return null;

  const dismiss = (): void => {
    setSeen(news.until);
    // If this does not arrive, the same news is shown next time, which harms nobody.
    api.post('/me/news/seen', { until: news.until }).catch(() => undefined);
  };
  return (
    <section class="float news" aria-label={t.news}>
      <h2>{t.news}</h2>
      {seasonEnded !== null && (
        <p class="small">
          {t.seasonEnded(seasonEnded)} <a href="#/leaderboard">{t.seeWinners}</a>
        </p>
      )}
      {landChanged && (
        <dl class="stats">
          <Stat label={t.gained}>{number(news.gained)}</Stat>
          <Stat label={t.lost}>{number(news.lost.length)}</Stat>
          <Stat label={t.points}>{signed(news.points)}</Stat>
        </dl>
      )}
      {news.decayed !== 0 && <p class="small muted">{t.decayed(number(Math.abs(news.decayed)))}</p>}
      {news.given_back > 0 && <p class="small muted">{t.decayGivenBack(number(news.given_back))}</p>}
      {news.attackers.map(({ player, points }) => (
        <p key={player.id} class="row small">
          <PlayerName player={player} /> {t.attacked(number(Math.abs(points)))}
        </p>
      ))}
      {helpers.map(({ player, points }) => (
        <p key={player?.id ?? 0} class="row small">
          {player && <PlayerName player={player} />} {(player ? t.assisted : t.othersAssisted)(number(points))}
        </p>
      ))}
      {news.lost.slice(0, 20).map(({ cell, to, at }) => (
        <a key={cell} class="small" href={`#/?hex=${cell}`}>
          {t.emptiedBy(nameOf(to), date(at))}
        </a>
      ))}
      <Button kind="primary" size="small" onClick={dismiss}>
        {t.gotIt}
      </Button>
    </section>
  );
}
