import {
  BellRing,
  BrickWall,
  CircleDot,
  DoorClosed,
  Eraser,
  Eye,
  Flag,
  Footprints,
  Grid3x3,
  KeyRound,
  MousePointer2,
  Shield,
  Spline,
  Sprout,
  SquarePlus,
  Stone,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { keyNames, svgPoints } from '../delve/board/looks';
import { delve as playing, editor as t } from '../i18n/texts';
import type { Draft } from './draft';
import { lookOf } from './Drawing';
import { toolKeys, type Tool } from './tools';

const icons: Record<Tool, LucideIcon> = {
  select: MousePointer2,
  node: SquarePlus,
  edge: Spline,
  erase: Eraser,
  start: CircleDot,
  exit: Flag,
  sight: Eye,
  door: DoorClosed,
  key: KeyRound,
  blocker: BrickWall,
  hide: Sprout,
  stone: Stone,
  guard: Shield,
  lookout: BellRing,
  beat: Footprints,
};

interface ToolsProps {
  tool: Tool;
  grid: boolean;
  onTool: (tool: Tool) => void;
  onGrid: (grid: boolean) => void;
}

export function Tools({ tool, grid, onTool, onGrid }: ToolsProps): VNode {
  return (
    <div class="editor-tools" role="group" aria-label={t.toolbar}>
      {(Object.keys(toolKeys) as Tool[]).map((name) => {
        const Icon = icons[name];
        return (
          <label key={name} title={`${t.tools[name]} (${toolKeys[name].toUpperCase()})`}>
            <input type="radio" name="tool" checked={name === tool} onChange={() => onTool(name)} />
            <Icon size={20} aria-hidden="true" />
            {t.tools[name]}
          </label>
        );
      })}
      <label title={`${t.grid} (#)`}>
        <input type="checkbox" role="switch" checked={grid} onChange={() => onGrid(!grid)} />
        <Grid3x3 size={20} aria-hidden="true" />
        {t.grid}
      </label>
    </div>
  );
}

/** Those that have a colour of their own, and any other that the level uses. */
export function keysFor({ nodes, edges }: Draft): string[] {
  const used = [...nodes.map(({ key }) => key), ...edges.map(({ door }) => door)];
  return [...new Set([...keyNames, ...used.flatMap((name) => name ?? [])])];
}

export function KeyChoice({
  draft,
  value,
  onChange,
}: {
  draft: Draft;
  value: string;
  onChange: (key: string) => void;
}): VNode {
  return (
    <div class="editor-keys" role="radiogroup" aria-label={t.keyColour}>
      {keysFor(draft).map((key) => (
        <label key={key} title={playing.key(key)}>
          <input
            type="radio"
            name="key"
            aria-label={playing.key(key)}
            checked={key === value}
            onChange={() => onChange(key)}
          />
          <svg viewBox="-1 -1 2 2" width={20} height={20} aria-hidden="true">
            <polygon points={svgPoints(lookOf(draft, key).outline)} fill={lookOf(draft, key).colour} />
          </svg>
        </label>
      ))}
    </div>
  );
}
