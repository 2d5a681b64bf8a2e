import type { Placement, Table } from 'comarca';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { dungeon as t } from '../i18n/texts';
import { Board, Pinned, useViewport } from './board/Board';
import { svgPoints } from './board/looks';
import { planOf, type Plan } from './board/plan';
import { ahead, bearing, bounds, distance, least, type Point } from './board/points';
import { project, type Camera, type Viewport } from './board/viewport';
import { layoutOf } from './dungeon-layout';

/** The next card's tile, as it would lie. */
interface Ghost {
  placement: Placement;
  squares: Point[];
}

function ghostOf(plan: Plan, placement: Placement): Ghost {
  const flat = placement.squares.map(([x, y]) => ({ x, y }));
  const nearest = least(plan.spots.values(), (spot) => Math.min(...flat.map((square) => distance(spot, square))));
  return { placement, squares: flat.map((square) => ({ ...square, height: nearest?.height ?? 0 })) };
}

function middleOf(squares: Point[]): Point {
  const mean = (part: keyof Point): number => squares.reduce((sum, square) => sum + square[part], 0) / squares.length;
  return { x: mean('x'), y: mean('y'), height: mean('height') };
}

/** The buttons of one exit fan out, each towards its own ghost, far enough not to cover each other. */
function buttonPlace(ghost: Ghost, ghosts: Ghost[], camera: Camera): Point {
  const rivals = ghosts.filter(({ placement }) => placement.exit === ghost.placement.exit);
  const hub = middleOf(rivals.flatMap(({ squares }) => squares));
  return ahead(hub, bearing(hub, middleOf(ghost.squares)), rivals.length > 1 ? Math.max(1.5, 34 / camera.scale) : 0);
}

function outlineOf({ squares }: Ghost, camera: Camera): string {
  const cornersOf = (square: Point): Point[] =>
    [1, 3, 5, 7].map((eighth) => ahead(square, (eighth * Math.PI) / 4, 0.66));
  return squares.map((square) => `M${svgPoints(cornersOf(square).map((at) => project(camera, at)))}z`).join('');
}

interface GhostsProps {
  ghosts: Ghost[];
  viewport: Viewport;
  onPlace: (placement: Placement) => void;
}

function Ghosts({ ghosts, viewport, onPlace }: GhostsProps): VNode {
  const [chosen, setChosen] = useState<Ghost>();
  const camera = viewport.camera.value;
  return (
    <>
      <svg class="ghosts" aria-hidden="true">
        {ghosts.map((ghost, index) => (
          <path key={index} class={ghost === chosen ? 'chosen' : undefined} d={outlineOf(ghost, camera)} />
        ))}
      </svg>
      {ghosts.map((ghost, index) => (
        <Pinned key={index} viewport={viewport} to={buttonPlace(ghost, ghosts, camera)}>
          <button
            type="button"
            class="placement"
            aria-label={t.layHere(ghost.placement.exit + 1, index + 1)}
            onPointerEnter={() => setChosen(ghost)}
            onPointerLeave={() => setChosen(undefined)}
            onFocus={() => setChosen(ghost)}
            onClick={() => onPlace(ghost.placement)}
          >
            <svg viewBox="-5 -5 10 10" aria-hidden="true">
              <path d={outlineOf(ghost, { ...camera, ...bounds(ghost.squares), scale: 1, pitch: Math.PI / 2 })} />
            </svg>
          </button>
        </Pinned>
      ))}
    </>
  );
}

/** Clear of the view's own buttons, which lie along the top on a phone, and with room for the places' buttons. */
function insetFor(hasPlaces: boolean): Viewport['inset'] {
  const [edge, buttons] = [hasPlaces ? 30 : 0, 50];
  const narrow = matchMedia('(width < 700px)').matches;
  return { top: edge + (narrow ? buttons : 0), right: edge + (narrow ? 0 : buttons), bottom: edge, left: edge };
}

/** The tiles laid so far, and every place where the next card could go. */
export function DungeonTable({ table, onPlace }: { table: Table; onPlace: GhostsProps['onPlace'] }): VNode {
  const viewport = useViewport();
  const plan = useMemo(() => planOf(layoutOf(table.dungeon)), [table]);
  const ghosts = useMemo(() => table.placements.map((placement) => ghostOf(plan, placement)), [plan]);
  const shown = useRef(0);
  const dealFrom = useMemo(() => shown.current, [plan]);

  const places = ghosts.flatMap(({ squares }) => squares);
  const { width, height } = viewport.size.value;

  useLayoutEffect(() => {
    const all = [...plan.spots.values(), ...places];
    viewport.inset = insetFor(ghosts.length > 0);
    if (shown.current === 0) viewport.orient(all, plan.start);
    viewport.fit(all, shown.current === 0 ? 0 : undefined);
    shown.current = plan.tiles;
  }, [plan, width, height]);

  return (
    <Board plan={plan} keepInView={places} viewport={viewport} dealFrom={dealFrom}>
      <Ghosts ghosts={ghosts} viewport={viewport} onPlace={onPlace} />
    </Board>
  );
}
