import { Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { watchGestures, type Drag } from '../delve/board/gestures';
import type { Flat } from '../delve/board/points';
import type { Viewport } from '../delve/board/viewport';
import { delve as playing, editor as t } from '../i18n/texts';
import { IconButton } from '../ui';
import '../delve/board/board.css';

interface CanvasProps {
  viewport: Viewport;
  grid: boolean;
  /** The keyboard's, which shows while the keyboard has the focus here. */
  cursor: Flat;
  describedBy: string;
  onTap: (point: Flat) => void;
  /** Nothing if the drag is to pan. */
  onDrag: (from: Flat) => Drag | undefined;
  onKey: (event: KeyboardEvent) => void;
  onFit: () => void;
  children: ComponentChildren;
}

/** The sheet that a level is drawn on, to pan and zoom. It reports points in the level's units. */
export function Canvas({ viewport, grid, cursor, describedBy, children, ...handlers }: CanvasProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const [keyed, setKeyed] = useState(false);
  const on = useRef(handlers);
  on.current = handlers;

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const pointAt = (pixel: Flat): Flat => {
      const { x, y, scale } = viewport.camera.peek();
      return { x: x + pixel.x / scale, y: y + pixel.y / scale };
    };
    const measure = (): void => {
      viewport.size.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    viewport.setFlat(true, []);
    on.current.onFit();
    const claim = (from: Flat): Drag | undefined => {
      const drag = on.current.onDrag(pointAt(from));
      return drag && { ...drag, move: (to) => drag.move(pointAt(to)) };
    };
    const unwatch = watchGestures(element, viewport, (pixel) => on.current.onTap(pointAt(pixel)), claim);
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [viewport]);

  const [{ x, y, scale }, { width, height }] = [viewport.camera.value, viewport.size.value];
  const view = { x: x - width / scale / 2, y: y - height / scale / 2, width: width / scale, height: height / scale };
  return (
    <div class="board">
      <div
        ref={surface}
        class="board-surface editor-canvas"
        role="application"
        aria-label={t.drawing}
        aria-describedby={describedBy}
        tabIndex={0}
        data-camera={JSON.stringify({ x, y, scale })}
        data-close={scale > 60 || undefined}
        data-keyed={keyed || undefined}
        onPointerDown={() => setKeyed(false)}
        onKeyDown={(event) => {
          setKeyed(true);
          handlers.onKey(event);
        }}
      >
        <svg class="board-picture flat" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
          <pattern id="editor-squares" x={-0.5} y={-0.5} width={1} height={1} patternUnits="userSpaceOnUse">
            <path d="M0 1V0h1" fill="none" stroke="#fff2" stroke-width={0.04} />
          </pattern>
          <g transform={`scale(${scale}) translate(${-x} ${-y})`} stroke-width={0.035} stroke-linejoin="round">
            {grid && scale > 8 && <rect {...view} fill="url(#editor-squares)" />}
            {children}
            <rect class="editor-cursor" x={cursor.x - 0.5} y={cursor.y - 0.5} width={1} height={1} rx={0.1} />
          </g>
        </svg>
      </div>
      <div class="board-buttons">
        <IconButton icon={Maximize} label={playing.showAll} onClick={handlers.onFit} />
        <span>
          <IconButton icon={Plus} label={playing.zoomIn} onClick={() => viewport.zoom(1.4, undefined, 200)} />
          <IconButton icon={Minus} label={playing.zoomOut} onClick={() => viewport.zoom(1 / 1.4, undefined, 200)} />
        </span>
      </div>
    </div>
  );
}
