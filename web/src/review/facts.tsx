import type { VNode } from 'preact';
import type { Evidence } from '../api/types';
import { date, distance, duration, number } from '../i18n/format';
import { review as t } from '../i18n/texts';
import { Notice } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { sourceName, StatusBadge } from '../walks/StatusBadge';

/** The server tells no time of day, so it needs the device's zone to tell the day. */
export function onOwnClock(path: string): string {
  return `${path}?utc_offset=${-new Date().getTimezoneOffset()}`;
}

export function dayOf(walk: Evidence): string {
  return date(new Date(`${walk.day}T12:00`).getTime() / 1000);
}

export function Figures({ walk }: { walk: Evidence }): VNode {
  const figures = [sourceName(walk.source), distance(walk.length_m)];
  // Of a deleted player's walk, only the length is left.
  const isTimed = walk.duration_s > 0;
  if (isTimed) figures.push(duration(walk.duration_s), `${number(walk.speed_kmh, 1)} km/h`);
  return (
    <div>
      <strong>{dayOf(walk)}</strong> <StatusBadge status={walk.status} />
      <p class="muted small">{figures.filter(Boolean).join(' · ')}</p>
      {isTimed && (
        <p class="muted small">
          {t.arrived(walk.captures, walk.late_s > 0 ? duration(walk.late_s) : `< ${duration(3600)}`)}
        </p>
      )}
    </div>
  );
}

export function Reasons({ walk }: { walk: Evidence }): VNode | null {
  const sentences = [
    ...(walk.repeats ? [t.repeats(nameOf(walk.repeats.player))] : []),
    ...walk.reasons.filter((reason) => reason !== 'copy').map((reason) => t.reasons[reason]),
    ...(walk.status === 'held' ? [t.held] : []),
  ];
  if (sentences.length === 0) return null;
  return (
    <Notice tone="warning">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Notice>
  );
}
