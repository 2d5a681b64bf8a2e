import type { ComponentChildren, VNode } from 'preact';
import { distance, number, signed } from '../i18n/format';
import { live as t } from '../i18n/texts';
import { Stat } from '../ui';
import { deedPhrases } from '../walks/deeds';
import { lines, type Standing, type Worth } from './state';

/** The walks since Start, oldest first: those that have ended, and the one under way once it has got anywhere. */
export function partsOf(live: Standing | null): Worth[] {
  if (!live) return [];
  return [...(live.ended ?? []), ...(live.length_m > 0 ? [live] : [])];
}

/** A walk that an earlier version of the app stored has no attacks or assists. */
export function deedsOf({ captures = 0, attacked = [], assisted = [] }: Partial<Worth>): string {
  return deedPhrases({ capture: captures, attack: attacked.length, assist: assisted.length }).join(' · ');
}

export function pointsOf({ points = 0, damage = 0, given = 0 }: Partial<Worth>): string {
  const parts = [t.points(signed(points))];
  if (damage > 0) parts.push(t.damage(number(damage)));
  if (given > 0) parts.push(t.given(signed(given)));
  return parts.join(' · ');
}

export function Figures({ worth, children }: { worth: Worth | undefined; children?: ComponentChildren }): VNode {
  return (
    <dl class="stats">
      <Stat label={t.walked}>{distance(worth?.length_m ?? 0)}</Stat>
      <Stat label={t.chain}>{worth?.chain.length ?? 0}</Stat>
      <Stat label={t.snowball}>{signed(worth?.snowball ?? 0)}</Stat>
      {children}
    </dl>
  );
}

/** Once the walk is over, its troubles are too, and "No signal" would be untrue. */
export function Lines({ withTroubles = true }: { withTroubles?: boolean }): VNode {
  const troubles: string[] = withTroubles ? [] : [...Object.values(t.starts), ...Object.values(t.ends)];
  return (
    <div class="lines" role="log" aria-label={t.announcements} tabIndex={0}>
      <div>
        {lines.value
          .filter((text) => !troubles.includes(text))
          .map((text, index) => (
            <p key={index}>{text}</p>
          ))}
      </div>
    </div>
  );
}
