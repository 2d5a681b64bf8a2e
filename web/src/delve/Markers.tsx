import { ChevronRight, Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Turn } from '../api/types';
import { delve as t } from '../i18n/texts';
import { Pinned } from './board/Board';
import type { Cast } from './board/cast';
import type { Plan, Spot } from './board/plan';
import { ahead, bearing } from './board/points';
import type { Viewport } from './board/viewport';
import type { Target } from './controls';

function placeName(plan: Plan, from: Spot, to: Spot): string {
  return plan.grid ? t.offset(to.x - from.x, to.y - from.y) : to.node.id;
}

interface TargetProps {
  plan: Plan;
  viewport: Viewport;
  from: Spot;
  targets: Target[];
  aiming: boolean;
  /** The action to draw attention to: the hint, or the keyboard's aim. */
  marked?: string | null;
  onPick: (turn: Turn) => void;
}

/** A real button on each square that the player may step or throw to. */
export function Targets({ plan, viewport, from, targets, aiming, marked, onPick }: TargetProps): VNode {
  return (
    <>
      {targets.map(({ turn, spot }, index) => (
        <Pinned key={index} viewport={viewport} to={spot}>
          <button
            type="button"
            class={`target ${aiming ? 'throw' : 'move'} ${turn.distracted.length > 0 ? 'heard' : ''} ${turn.action === marked ? 'marked' : ''}`}
            style={{ '--heading': `${bearing(from, spot)}rad` }}
            data-action={turn.action}
            aria-label={
              aiming
                ? t.throwTo(placeName(plan, from, spot), turn.distracted.length)
                : t.moveTo(placeName(plan, from, spot))
            }
            onClick={() => onPick(turn)}
          >
            {aiming ? <Crosshair aria-hidden="true" /> : <ChevronRight aria-hidden="true" strokeWidth={4} />}
          </button>
        </Pinned>
      ))}
    </>
  );
}

/** Over an enemy's head: that it has seen the player, or for how long it is distracted. */
export function Moods({ cast, viewport }: { cast: Cast; viewport: Viewport }): VNode {
  return (
    <>
      {cast.figures.map(
        ({ place, alerted, distraction, kind }, index) =>
          (alerted || distraction > 0) && (
            <Pinned key={index} viewport={viewport} to={ahead(place, 0, 0, 1)}>
              <span
                class={alerted ? `mood alerted ${kind}` : 'mood'}
                role="img"
                aria-label={alerted ? t.sawYou : t.distractedFor(distraction)}
              >
                {alerted ? '!' : `? ${distraction}`}
              </span>
            </Pinned>
          ),
      )}
    </>
  );
}
