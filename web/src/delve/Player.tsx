import { CircleHelp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAction } from '../api/hooks';
import type { Hint, Level } from '../api/types';
import { stored } from '../app/stored';
import { delve as t } from '../i18n/texts';
import { Button, ErrorNotice, IconButton } from '../ui';
import { Board, useViewport } from './board/Board';
import { castOf, type Cast } from './board/cast';
import { dealingMs } from './board/motion';
import { planOf, spotOf, type Plan } from './board/plan';
import type { Flat } from './board/points';
import type { Viewport } from './board/viewport';
import {
  directionKeys,
  stepTowards,
  stepToTap,
  targetsOf,
  targetTowards,
  useKeys,
  wait,
  type Target,
} from './controls';
import { HelpSheet } from './HelpSheet';
import { describeCapture, describeTurn, Header, Pockets, Toolbar, type Commands } from './Hud';
import { Moods, Targets } from './Markers';
import type { Run } from './run';
import './delve.css';

const showThreats = stored('delve-threats', true);
/** About how many pixels of the board the toolbar or the ending covers. */
const footHeights = { playing: 72, caught: 165, escaped: 290 };
/** On such a screen they stand beside the board; see delve.css. */
const lowAndWide = '(height < 520px) and (orientation: landscape)';

/** Shows the whole dungeon while it is dealt, then keeps the player in view, and whoever has seen them. */
function useFollowing(viewport: Viewport, plan: Plan, cast: Cast, targets: Target[], aiming: boolean): void {
  const all = useMemo(() => [...plan.spots.values()], [plan]);
  // A change of size draws the page again, so this follows a phone as it is turned.
  const beside = viewport.size.value.width > 0 && matchMedia(lowAndWide).matches;
  const laidOut = useRef<{ beside: boolean }>(undefined);
  useLayoutEffect(() => {
    viewport.covered = beside ? 0 : footHeights[cast.state.status];
    if (laidOut.current?.beside === beside) {
      const seenAlong = cast.sightLines.flatMap(({ sighting, spots }) => (sighting ? spots : []));
      viewport.follow([cast.player, ...seenAlong, ...(aiming ? targets.map(({ spot }) => spot) : [])], all);
      return;
    }
    viewport.orient(all, plan.start);
    viewport.fit(all, 0);
    viewport.closeIn(cast.player, all, laidOut.current ? 0 : dealingMs(plan.tiles) + 500);
    laidOut.current = { beside };
  }, [cast.state.at, cast.state.status, aiming, beside]);
}

function describeHint({ result, action }: Hint): string {
  if (result !== 'solved') return result === 'limit' ? t.hintLimit : t.hintUndo;
  return action === 'wait' ? t.hintWait : action?.startsWith('throw:') ? t.hintThrow : t.hintMove;
}

function HintWarning({ onAccept, onDecline }: { onAccept: () => void; onDecline: () => void }): VNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.querySelector('button')?.focus(), []);
  return (
    <section ref={panel} class="delve-ending brief" role="alertdialog" aria-label={t.hintCosts}>
      <p>{t.hintCosts}</p>
      <div class="row">
        <Button size="small" onClick={onDecline}>
          {t.noHint}
        </Button>
        <Button size="small" kind="primary" onClick={onAccept}>
          {t.showHint}
        </Button>
      </div>
    </section>
  );
}

/** A button that was clicked would otherwise keep the focus, and take the Space that means "wait". */
function releaseClicked({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && !target.closest('dialog')) target.closest('button')?.blur();
}

interface PlayerProps {
  title: string;
  subtitle?: string;
  back: string;
  level: Level;
  run: Run;
  par?: number;
  /** Whether a par medal is at stake. */
  hintCosts?: boolean;
  /** Shown under the header. */
  children?: ComponentChildren;
  /** Shown in place of the toolbar after an escape. */
  escaped: ComponentChildren;
}

/** Plays one level. It draws what the engine sends and offers the actions that it lists, and knows no rule. */
export function Player({ level, run, hintCosts, children, escaped, ...header }: PlayerProps): VNode {
  const [standing, hint, threats] = [run.standing.value, run.hint.value, showThreats.value];
  const { state, last } = standing;
  const viewport = useViewport();
  const plan = useMemo(() => planOf(level), [level]);
  const cast = useMemo(() => castOf(plan, level, state, last, threats), [plan, state, last, threats]);
  const [aim, setAim] = useState<{ action?: string }>();
  const [help, setHelp] = useState(false);
  const [warned, setWarned] = useState(false);
  const hinting = useAction();
  const here = spotOf(plan, state.at);
  const targets = targetsOf(plan, standing, aim ? 'throw' : 'move');

  useFollowing(viewport, plan, cast, targets, aim !== undefined);
  useEffect(
    () => setAim(hint?.action?.startsWith('throw:') ? { action: hint.action } : undefined),
    [standing.moves, hint],
  );

  useEffect(() => setWarned(false), [standing.moves]);

  const playing = state.status === 'playing';
  const askHint = (): void => {
    setWarned(false);
    hinting.run(() => run.askHint());
  };
  const on: Commands = {
    undo: () => state.status !== 'escaped' && run.undo(),
    restart: () => state.status !== 'escaped' && run.restart(),
    wait: () => run.act(wait),
    aim: () => setAim(aim || state.stones === 0 ? undefined : {}),
    hint: () => playing && (hintCosts && !standing.hinted ? setWarned(true) : askHint()),
    threats: () => (showThreats.value = !threats),
  };
  const aimed = targets.find(({ turn }) => turn.action === aim?.action);
  const steer = (heading: number): void => {
    const camera = viewport.camera.peek();
    if (!aim) run.act(stepTowards(plan, camera, heading));
    else setAim({ action: (targetTowards(targets, camera, aimed?.spot ?? here, heading) ?? aimed)?.turn.action });
  };
  const tap = (pixel: Flat): void =>
    aim ? setAim(undefined) : run.act(stepToTap(plan, viewport.camera.peek(), pixel));
  useKeys({
    ...Object.fromEntries(Object.entries(directionKeys).map(([key, heading]) => [key, () => steer(heading)])),
    ...{
      ' ': on.wait,
      '.': on.wait,
      z: on.undo,
      backspace: on.undo,
      r: on.restart,
      t: on.aim,
      h: on.hint,
      v: on.threats,
    },
    enter: aimed && (() => run.act(() => aimed.turn)),
    escape: warned ? () => setWarned(false) : aim && on.aim,
    '+': () => viewport.zoom(1.4, undefined, 200),
    '-': () => viewport.zoom(1 / 1.4, undefined, 200),
  });

  return (
    <div class="fill delve" data-status={state.status} aria-busy={!standing.confirmed} onClick={releaseClicked}>
      <Header {...header} moves={standing.moves.length}>
        <IconButton icon={CircleHelp} label={t.help} onClick={() => setHelp(true)} />
      </Header>
      {children}
      <div class="delve-table">
        <Board plan={plan} cast={cast} viewport={viewport} dealFrom={0} onTap={tap}>
          <Targets
            {...{ plan, viewport, targets }}
            from={here}
            aiming={aim !== undefined}
            marked={aim?.action ?? hint?.action}
            onPick={(turn) => run.act(() => turn)}
          />
          <Moods cast={cast} viewport={viewport} />
        </Board>
        <Pockets plan={plan} state={state} />
        <div class="delve-foot">
          <ErrorNotice error={run.error.value} codes={t.problems} onRetry={() => run.retry()} />
          <ErrorNotice error={playing && hinting.error} />
          <p class="delve-news" role="status">
            {hint ? describeHint(hint) : aim ? t.aimHelp : describeTurn(level, standing)}
          </p>
          {warned && <HintWarning onAccept={askHint} onDecline={() => setWarned(false)} />}
          {state.status === 'caught' && (
            <section class="delve-ending brief caught" role="alert">
              <h2>{t.caught}</h2>
              <p>{describeCapture(level, standing)}</p>
            </section>
          )}
          {/* It stays where it is after a capture, so that a second tap on Undo is another Undo. */}
          {state.status !== 'escaped' && (
            <Toolbar standing={standing} on={on} aiming={aim !== undefined} threats={threats} thinking={hinting.busy} />
          )}
          {state.status === 'escaped' && (
            <section class="delve-ending" aria-live="polite">
              <div>
                <h2>{t.escaped}</h2>
                <p>{t.escapedIn(standing.moves.length, header.par)}</p>
              </div>
              {escaped}
            </section>
          )}
        </div>
      </div>
      {help && <HelpSheet onClose={() => setHelp(false)} />}
    </div>
  );
}
