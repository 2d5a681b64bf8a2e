import type { Dungeon, DungeonKey, Square } from 'comarca';
import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { background } from '../engine';
import { dungeon as t } from '../i18n/texts';
import { svgPoints } from './board/looks';
import { endsOf, planOf } from './board/plan';
import type { Flat } from './board/points';
import { layoutOf } from './dungeon-layout';
import { tileName } from './tile-names';
import './dungeon-sheets.css';

/** The squares of one sheet. At an inch each they fit both A4 and Letter, inside any printer's margins. */
const across = 7;
const down = 10;
/** Room around them for half a wall, in squares. */
const rim = 0.06;

export interface PaperSheet {
  /** Such as B2. */
  name: string;
  /** Its first square. */
  x: number;
  y: number;
}

function cutFrom(squares: readonly Square[], left: number, top: number): PaperSheet[] {
  const sheets = new Map<string, PaperSheet>();
  for (const [x, y] of squares) {
    const [column, row] = [Math.floor((x - left) / across), Math.floor((y - top) / down)];
    const name = `${String.fromCharCode(65 + column)}${row + 1}`;
    sheets.set(name, { name, x: left + column * across, y: top + row * down });
  }
  return [...sheets.values()].sort((one, other) => one.y - other.y || one.x - other.x);
}

/** Only sheets with floor on them, cut where that takes the fewest. */
export function sheetsOf({ tiles }: Dungeon): PaperSheet[] {
  const squares = tiles.flatMap((tile) => tile.squares);
  const [left, top] = [Math.min(...squares.map(([x]) => x)), Math.min(...squares.map(([, y]) => y))];
  const cuts = Array.from({ length: across * down }, (_, shift) =>
    cutFrom(squares, left - (shift % across), top - Math.floor(shift / across)),
  );
  return cuts.reduce((best, cut) => (cut.length < best.length ? cut : best));
}

const lines = (ends: Flat[][]): string => ends.map((line) => `M${svgPoints(line)}`).join('');

/** A door is a bar across its doorway, and an open arch has no mark. */
function doorBars({ doors }: Dungeon, key: DungeonKey): Flat[][] {
  return doors
    .filter((_, index) => key.doors[index])
    .flatMap(({ pairs }) => pairs)
    .map(([[x, y], [otherX, otherY]]) =>
      [-0.5, 0.5].map((half) => ({
        x: (x + otherX) / 2 + half * (otherY - y),
        y: (y + otherY) / 2 + half * (otherX - x),
      })),
    );
}

interface Keyed {
  dungeon: Dungeon;
  mapKey: DungeonKey;
}

/** In little ink, and with nothing that the players must not see. Each square's middle is at its x and y. */
function Floor({ dungeon, mapKey }: Keyed): VNode {
  const plan = planOf(layoutOf(dungeon));
  const spots = [...plan.spots.values()];
  const stairs = spots.filter(({ descent }) => descent !== undefined);
  return (
    <g id="printed-floor" fill="none" stroke="#000">
      <path d={spots.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join('')} stroke="#888" stroke-width={0.015} />
      {stairs.map(({ x, y, descent = 0 }) => (
        <path
          key={`${x},${y}`}
          transform={`translate(${x} ${y}) rotate(${(descent * 180) / Math.PI})`}
          d="M-.25-.5v1M0-.5v1M.25-.5v1"
          stroke="#bbb"
          stroke-width={0.02}
        />
      ))}
      <path d={lines(doorBars(dungeon, mapKey))} stroke="#9a7a52" stroke-width={0.16} />
      <path d={lines(plan.walls.map((wall) => endsOf(wall)))} stroke-width={2 * rim} stroke-linecap="square" />
    </g>
  );
}

function Frame({ sheet, weight }: { sheet: PaperSheet; weight: number }): VNode {
  const { x, y } = sheet;
  const paint = { fill: 'none', stroke: '#777', 'stroke-width': weight, 'stroke-dasharray': 8 * weight };
  return <rect x={x - 0.5} y={y - 0.5} width={across} height={down} {...paint} />;
}

/** For the game master: how the sheets lie, and the rooms' numbers and key. */
function Overview({ dungeon, mapKey, sheets }: Keyed & { sheets: PaperSheet[] }): VNode {
  const [xs, ys] = [sheets.map(({ x }) => x), sheets.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return (
    <section class="sheet-map">
      <h1>{t.sheetMap}</h1>
      <p>{t.aboutSheets}</p>
      <svg viewBox={`${left} ${top} ${Math.max(...xs) + across - left} ${Math.max(...ys) + down - top}`}>
        <Floor dungeon={dungeon} mapKey={mapKey} />
        {mapKey.rooms.map(({ number, at: [x, y] }) => (
          <text key={number} x={x} y={y} font-size={0.9} text-anchor="middle" dominant-baseline="central">
            {number}
          </text>
        ))}
        {sheets.map((sheet) => (
          <g key={sheet.name}>
            <Frame sheet={sheet} weight={0.04} />
            <text x={sheet.x - 0.2} y={sheet.y + 0.7} font-size={1.1} font-weight="bold" fill="#b3401e">
              {sheet.name}
            </text>
          </g>
        ))}
      </svg>
      <p class="sheet-key">{mapKey.rooms.map(({ number, kind }) => `${number}\u00a0${tileName(kind)}`).join(' · ')}</p>
    </section>
  );
}

function Sheets({ dungeon, mapKey, seed }: Keyed & { seed: string }): VNode {
  const sheets = sheetsOf(dungeon);
  const [width, height] = [across + 2 * rim, down + 2 * rim];
  return (
    <>
      <Overview dungeon={dungeon} mapKey={mapKey} sheets={sheets} />
      {sheets.map((sheet) => (
        <section key={sheet.name} class="paper-sheet">
          <p>{t.sheet(sheet.name, seed)}</p>
          <svg
            width={`${width}in`}
            height={`${height}in`}
            viewBox={`${sheet.x - 0.5 - rim} ${sheet.y - 0.5 - rim} ${width} ${height}`}
          >
            <use href="#printed-floor" />
            <Frame sheet={sheet} weight={0.01} />
          </svg>
        </section>
      ))}
    </>
  );
}

/** What the browser prints in the page's place. It stands outside the app's frame, which is one screen high. */
export function DungeonSheets(props: { dungeon: Dungeon; seed: string }): null {
  useEffect(() => {
    const holder = document.body.appendChild(document.createElement('div'));
    holder.className = 'dungeon-sheets';
    background('dungeon.key', props.dungeon).then((mapKey) => {
      if (holder.isConnected) render(<Sheets {...props} mapKey={mapKey} />, holder);
    }, console.warn);
    return () => {
      render(null, holder);
      holder.remove();
    };
  }, [props.dungeon, props.seed]);
  return null;
}
