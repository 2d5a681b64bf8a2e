import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { borders as t } from '../i18n/texts';
import { Spinner } from '../ui';
import { aspectRatio, cellAt, onBoard, spotOf, stroke } from './geometry';
import { painted, withCityAt, type Cell, type Change, type City, type Grid, type Setup, type Terrain } from './setup';
import type { Shown } from './sharing';

const arrows: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface MarkerProps {
  city: City;
  capital: boolean;
  name: string;
  colour: string | undefined;
  grid: Grid;
  cellUnder: (event: PointerEvent) => Cell;
  onMove: (to: Cell) => void;
}

function Marker({ city, capital, name, colour, grid, cellUnder, onMove }: MarkerProps): VNode {
  const spot = spotOf(grid, city.at);
  const style = { left: `${100 * spot.x}%`, top: `${100 * spot.y}%`, '--realm': colour };
  if (city.lost !== undefined) return <span class="city lost" style={style} />;
  return (
    <button
      type="button"
      class={`city ${capital ? 'capital' : ''} ${spot.y < 0.08 ? 'at-top' : ''}`}
      style={style}
      aria-label={(capital ? t.capitalAt : t.townAt)(name, ...city.at)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && onMove(cellUnder(event))}
      onKeyDown={(event) => {
        const step = arrows[event.key];
        if (!step) return;
        event.preventDefault();
        onMove(onBoard(grid, [city.at[0] + step[0], city.at[1] + step[1]]));
      }}
    >
      {capital && <span>{name}</span>}
    </button>
  );
}

interface BoardProps {
  setup: Setup;
  shown: Shown | undefined;
  brush: Terrain | null;
  change: Change;
}

/** The engine's picture, with the cities on top of it as handles. */
export function Board({ setup, shown, brush, change }: BoardProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const lastPainted = useRef<Cell | null>(null);

  const cellUnder = (event: PointerEvent): Cell => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return cellAt(setup.board, {
      x: (event.clientX - box.left) / box.width,
      y: (event.clientY - box.top) / box.height,
    });
  };
  const paintTo = (event: PointerEvent): void => {
    if (!brush || !lastPainted.current) return;
    const cells = stroke(lastPainted.current, (lastPainted.current = cellUnder(event)), brush !== 'r');
    change((old) => ({ ...old, retouched: true, terrain: old.terrain && painted(old.terrain, cells, brush) }));
  };

  return (
    <div ref={frame} class="realm-board" style={{ '--ratio': aspectRatio(setup.board) }}>
      {shown ? (
        <img
          src={shown.picture}
          alt={t.picture}
          class={brush ? 'painting' : undefined}
          draggable={false}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            lastPainted.current = cellUnder(event);
            paintTo(event);
          }}
          onPointerMove={paintTo}
          onLostPointerCapture={() => (lastPainted.current = null)}
        />
      ) : (
        <Spinner />
      )}
      {shown &&
        setup.rules[setup.model].realms.flatMap(({ name, cities }, realm) =>
          cities.map((city, rank) => (
            <Marker
              key={`${realm}.${rank}`}
              city={city}
              capital={rank === 0}
              name={name}
              colour={shown.sharing.realms[realm]?.colour}
              grid={setup.board}
              cellUnder={cellUnder}
              onMove={(to) => change((old) => withCityAt(old, realm, rank, to))}
            />
          )),
        )}
    </div>
  );
}
