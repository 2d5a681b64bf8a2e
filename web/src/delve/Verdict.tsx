import type { VNode } from 'preact';
import { list } from '../i18n/format';
import { delve as playing, maker as t } from '../i18n/texts';
import { Notice } from '../ui';
import { mostStates, type Report } from './report';

/** What the solver has found of a level with no faults. */
export function Verdict({ report: { solution, grade, finished } }: { report: Report }): VNode | null {
  if (!solution) return null;
  if (solution.result === 'unsolvable') return <Notice tone="warning">{t.unsolvable}</Notice>;
  if (!solution.moves) return <Notice tone="warning">{t.tooManyStates(mostStates.solving)}</Notice>;
  const par = solution.moves.length;
  const idle = grade?.idle_enemies.map((enemy) => String(enemy + 1)) ?? [];
  return (
    <Notice tone="good">
      <p>{t.solvable(par)}</p>
      {grade && (
        <p>
          {t.graded(playing.difficulties[grade.difficulty], grade.demands.decisions)}{' '}
          {t.tense(grade.demands.tense_turns, par)}
        </p>
      )}
      {idle.length > 0 && <p>{t.idle(list(idle))}</p>}
      {finished && !grade && <p>{t.ungraded}</p>}
    </Notice>
  );
}
