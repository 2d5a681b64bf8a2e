import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { Territory } from '../api/types';
import { rules } from '../app/session';
import { play as t } from '../i18n/texts';
import { Notice } from '../ui';

export function whetherBasesMove(): string {
  const days = rules().base_move_days;
  return days > 0 ? t.movesEvery(days) : t.neverMoves;
}

/** For every page from which a walk can be sent. Draws nothing once the player has a base. */
export function FirstWalkNotice(): VNode | null {
  if (useGet<Territory>('/me/territory').data?.base !== null) return null;
  return (
    <Notice>
      {t.firstWalk} {whetherBasesMove()}
    </Notice>
  );
}
