import { signal } from '@preact/signals';
import { Box, Grid3x3, Maximize, Minus, Plus, RotateCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { stored } from '../../app/stored';
import { delve as t } from '../../i18n/texts';
import { IconButton } from '../../ui';
import type { Diorama } from '../scene/diorama';
import type { Cast } from './cast';
import { FlatBoard } from './FlatBoard';
import { watchGestures } from './gestures';
import type { Plan } from './plan';
import type { Flat, Point } from './points';
import { project, Viewport } from './viewport';
import './board.css';

const prefersFlat = stored('delve-flat', false);
const lacksWebGl = signal(false);

export function useViewport(): Viewport {
  const viewport = useMemo(() => new Viewport(), []);
  useEffect(() => () => viewport.motion.dispose(), [viewport]);
  return viewport;
}

interface PictureProps {
  plan: Plan;
  cast?: Cast;
  viewport: Viewport;
  /** Tiles from this one on are dealt onto the table; those before it are there already. */
  dealFrom: number;
}

/** three.js is fetched only once this is shown. */
function SolidBoard({ plan, cast, viewport, dealFrom }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [diorama, setDiorama] = useState<Diorama>();
  useEffect(() => {
    let made: Diorama | undefined;
    import('../scene/diorama')
      .then(({ Diorama }) => {
        made = canvas.current ? new Diorama(canvas.current, viewport) : undefined;
        setDiorama(made);
      })
      .catch(() => (lacksWebGl.value = true));
    return () => made?.dispose();
  }, [viewport]);
  useLayoutEffect(() => diorama?.build(plan, dealFrom), [diorama, plan]);
  useLayoutEffect(() => cast && diorama?.show(cast), [diorama, plan, cast]);
  return <canvas ref={canvas} class="board-picture" aria-hidden="true" />;
}

function ViewButtons({ whole, viewport, flat }: { whole: readonly Point[]; viewport: Viewport; flat: boolean }): VNode {
  return (
    <div class="board-buttons">
      {!lacksWebGl.value && (
        <IconButton
          icon={flat ? Box : Grid3x3}
          label={flat ? t.solidView : t.flatView}
          onClick={() => (prefersFlat.value = !flat)}
        />
      )}
      <IconButton icon={Maximize} label={t.showAll} onClick={() => viewport.fit(whole)} />
      <IconButton icon={RotateCw} label={t.turnBoard} onClick={() => viewport.turn(whole)} />
      <span>
        <IconButton icon={Plus} label={t.zoomIn} onClick={() => viewport.zoom(1.4, undefined, 200)} />
        <IconButton icon={Minus} label={t.zoomOut} onClick={() => viewport.zoom(1 / 1.4, undefined, 200)} />
      </span>
    </div>
  );
}

interface BoardProps extends PictureProps {
  onTap?: (pixel: Flat) => void;
  /** Points that count as part of the board when it is shown whole. */
  keepInView?: readonly Point[];
  /** What floats over the picture; see `Pinned`. */
  children?: ComponentChildren;
}

/** A plan on the table, in 3D or flat, to pan, zoom and turn. It is measured before its parent's effects run. */
export function Board({ onTap, keepInView = [], children, ...picture }: BoardProps): VNode {
  const { viewport } = picture;
  const surface = useRef<HTMLDivElement>(null);
  const tap = useRef(onTap);
  tap.current = onTap;
  const flat = prefersFlat.value || lacksWebGl.value;
  const whole = [...picture.plan.spots.values(), ...keepInView];

  useLayoutEffect(() => viewport.setFlat(flat, whole), [viewport, flat]);
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const measure = (): void => {
      viewport.size.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    const unwatch = watchGestures(element, viewport, (pixel) => tap.current?.(pixel));
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [viewport]);

  return (
    <div class="board">
      <div ref={surface} class="board-surface" role="group" aria-label={t.board}>
        {flat ? <FlatBoard {...picture} /> : <SolidBoard {...picture} />}
        <Overlay viewport={viewport}>{children}</Overlay>
      </div>
      <ViewButtons whole={whole} viewport={viewport} flat={flat} />
    </div>
  );
}

/** Its origin is the middle of the view. The camera is written out for styles, and for anyone who inspects the page. */
function Overlay({ viewport, children }: { viewport: Viewport; children: ComponentChildren }): VNode {
  const camera = viewport.camera.value;
  const style = { '--square': `${camera.scale}px`, '--squash': Math.sin(camera.pitch), '--yaw': `${camera.yaw}rad` };
  return (
    <div class="board-overlay" style={style} data-camera={JSON.stringify(camera)}>
      {children}
    </div>
  );
}

/** Centres its content on a point of the board. */
export function Pinned({
  viewport,
  to,
  children,
}: {
  viewport: Viewport;
  to: Point;
  children: ComponentChildren;
}): VNode {
  const { x, y } = project(viewport.camera.value, to);
  return (
    <div class="pinned" style={{ translate: `calc(${x}px - 50%) calc(${y}px - 50%)` }}>
      {children}
    </div>
  );
}
