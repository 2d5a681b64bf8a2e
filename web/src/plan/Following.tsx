import { Compass, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { distance } from '../i18n/format';
import { plan as t } from '../i18n/texts';
import { IconButton } from '../ui';
import './plan.css';
import { followed } from './state';

/** Says which route the live screen shows, and lets the walker drop it. With `offer`, it otherwise leads to the planner. */
export function Following({ offer = false }: { offer?: boolean }): VNode | null {
  const route = followed.value;
  if (route) {
    return (
      <div class="following small">
        <Compass size={20} aria-hidden="true" />
        <p>{t.following(distance(route.metres), route.points)}</p>
        <IconButton icon={X} label={t.stopFollowing} onClick={() => (followed.value = null)} />
      </div>
    );
  }
  return offer ? (
    <a class="button" href="#/plan">
      <Compass size={18} aria-hidden="true" /> {t.whereToGo}
    </a>
  ) : null;
}
