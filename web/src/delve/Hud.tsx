import {
  ArrowLeft,
  BellRing,
  Eye,
  Hourglass,
  Lightbulb,
  RotateCcw,
  Undo2,
  Stone,
  type LucideIcon,
} from 'lucide-preact';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import type { Level, State } from '../api/types';
import { delve as t } from '../i18n/texts';
import { keyLook, svgPoints } from './board/looks';
import type { Plan } from './board/plan';
import type { Standing } from './run';

interface HeaderProps {
  title: string;
  subtitle?: string;
  back: string;
  moves: number;
  par?: number;
  children?: ComponentChildren;
}

export function Header({ title, subtitle, back, moves, par, children }: HeaderProps): VNode {
  return (
    <header class="delve-header">
      <a class="icon-button" href={`#${back}`} aria-label={t.leave}>
        <ArrowLeft size={20} aria-hidden="true" />
      </a>
      <div>
        {subtitle && <p class="eyebrow">{subtitle}</p>}
        <h1>{title}</h1>
      </div>
      <p class={par !== undefined && moves > par ? 'delve-count over' : 'delve-count'}>
        <strong>{moves}</strong> <span>{par === undefined ? t.movesWord(moves) : t.par(par)}</span>
      </p>
      {children}
    </header>
  );
}

/** The alarm and the keys in hand. */
export function Pockets({ plan, state }: { plan: Plan; state: State }): VNode {
  return (
    <div class="delve-pockets">
      {state.alarm > 0 && (
        <span class="alarm">
          <BellRing size={16} aria-hidden="true" /> {t.alarm(state.alarm)}
        </span>
      )}
      {state.keys.map((key) => (
        <span key={key}>
          <svg viewBox="-1 -1 2 2" width={16} height={16} aria-hidden="true">
            <polygon points={svgPoints(keyLook(plan, key).outline)} fill={keyLook(plan, key).colour} />
          </svg>
          {t.key(key)}
        </span>
      ))}
    </div>
  );
}

function Tool({ icon: Icon, children, ...rest }: ComponentProps<'button'> & { icon: LucideIcon }): VNode {
  return (
    <button type="button" {...rest}>
      <Icon size={20} aria-hidden="true" />
      {children}
    </button>
  );
}

export interface Commands {
  undo: () => void;
  restart: () => void;
  wait: () => void;
  aim: () => void;
  hint: () => void;
  threats: () => void;
}

interface ToolbarProps {
  standing: Standing;
  on: Commands;
  aiming: boolean;
  threats: boolean;
  thinking: boolean;
}

export function Toolbar({
  standing: { moves, restarts, state, actions, confirmed },
  on,
  aiming,
  threats,
  thinking,
}: ToolbarProps): VNode {
  const caught = state.status === 'caught';
  const canWait = !confirmed || actions.some(({ action }) => action === 'wait');
  return (
    <div class="delve-tools">
      <Tool
        icon={Undo2}
        class={caught ? 'advised' : undefined}
        disabled={moves.length + restarts.length === 0}
        onClick={on.undo}
      >
        {t.undo}
      </Tool>
      <Tool icon={RotateCcw} disabled={moves.length === 0} onClick={on.restart}>
        {t.restart}
      </Tool>
      <Tool icon={Hourglass} disabled={!canWait} onClick={on.wait}>
        {t.wait}
      </Tool>
      <Tool icon={Stone} disabled={caught || state.stones === 0} aria-pressed={aiming} onClick={on.aim}>
        {t.stones(state.stones)}
      </Tool>
      <Tool icon={Lightbulb} disabled={caught || thinking} onClick={on.hint}>
        {t.hint}
      </Tool>
      <Tool icon={Eye} role="switch" aria-checked={threats} onClick={on.threats}>
        {t.threats}
      </Tool>
    </div>
  );
}

/** Who caught the player, and from where. */
export function describeCapture(level: Level, { last }: Standing): string {
  const [captor] = last?.captors ?? [];
  const kind = level.enemies[captor?.enemy ?? 0]?.kind ?? 'guard';
  const steps = (captor?.chain.length ?? 1) - 1;
  return steps === 0 ? t.caughtByContact(kind) : t.caughtBySight(steps);
}

/** What the last action brought about, where the board alone might not tell. */
export function describeTurn(level: Level, { last, state }: Standing): string {
  if (!last || state.status !== 'playing') return '';
  return [
    last.key !== null && t.keyTaken(t.key(last.key)),
    last.stone && t.stoneTaken,
    last.downed.length > 0 && t.takedown,
    last.action.startsWith('throw:') && t.heardBy(last.distracted.length),
    last.alarms.length > 0 && t.alarmRaised,
    state.at === level.exit && t.exitShut,
  ]
    .filter(Boolean)
    .join(' ');
}
