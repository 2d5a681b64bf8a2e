import { signal, useSignal } from '@preact/signals';
import { CircleHelp, FolderOpen, Play, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { navigate } from '../app/router';
import { stored } from '../app/stored';
import type { Drag } from '../delve/board/gestures';
import { useViewport } from '../delve/board/Board';
import type { Flat, Point } from '../delve/board/points';
import { fitsPages } from '../delve/level-files';
import type { Reported } from '../delve/report';
import { forgetRun } from '../delve/saved-runs';
import { delve as playing, editor as t, maker as making } from '../i18n/texts';
import { Button, ErrorNotice, IconButton, Switch, toast } from '../ui';
import { Canvas } from './Canvas';
import { describe } from './describe';
import { nodeNear, type Draft } from './draft';
import { Flags, Floor, Picked, Route, Sight, Things, Threats, type Flag } from './Drawing';
import { moveNode, remove, snapped } from './edits';
import type { Written } from './files';
import { FileSheet, save } from './FileSheet';
import { HelpSheet } from './HelpSheet';
import { Inspector } from './Inspector';
import { arrows, useShortcuts } from './keyboard';
import { locate, type Located } from './places';
import { Review, Status } from './Review';
import { Settings } from './Settings';
import { closePassages, passagesOf } from './sight';
import { KeyChoice, Tools } from './Tools';
import { strokeFrom, tap, toolKeys, type Hand, type Result, type Tool } from './tools';
import * as work from './work';
import './editor.css';

export const runName = 'editor';
const showRoute = stored('editor-route', false);
/** It outlasts a game, so the maker comes back to the same tool. */
const hand = signal<Hand>({ tool: 'node', key: 'red', trail: [] });

const onFloor = ({ x, y }: Flat): Point => ({ x, y, height: 0 });

/** With room round the nodes to draw in. */
function extentOf({ nodes }: Draft): Point[] {
  const around = nodes.length > 0 ? nodes : [{ x: 0, y: 0 }];
  const margin = nodes.length > 3 ? 0.3 : 2;
  return around.flatMap(({ x, y }) => [-margin, margin].map((by) => onFloor({ x: x + by, y: y + by })));
}

function change(next: Draft): void {
  if (fitsPages(next)) work.change(next);
  else toast(making.problems.too_large);
}

function flagsOf(written: Written | undefined, { report }: Reported): Flag[] {
  if (!written || !report) return [];
  const flags = (tone: Flag['tone'], findings: { place: string }[]): Flag[] =>
    findings.slice(0, 500).flatMap(({ place }) => {
      const { point } = locate(written, place);
      return point ? { x: point.x, y: point.y, tone } : [];
    });
  return [...flags('warning', report.warnings), ...flags('error', report.faults)];
}

interface WorkbenchProps {
  /** The draft as a file. It lags a moment behind a change. */
  written?: Written;
  reported: Reported;
  /** Of opening a file or a link, or of starting the engine. */
  error: unknown;
  onOpen: (files: File[]) => void;
  /** Changes when another level is opened. */
  opening: number;
}

export function Workbench({ written, reported, error, onOpen, opening }: WorkbenchProps): VNode {
  const viewport = useViewport();
  const cursor = useSignal<Flat>(work.draft.peek().nodes[0] ?? { x: 0, y: 0 });
  const [dragged, setDragged] = useState<Draft>();
  const [sheet, setSheet] = useState<'file' | 'help'>();
  const panel = useRef<HTMLDivElement>(null);
  const [openingAtFirst] = useState(opening);
  const hintId = useId();
  const draft = dragged ?? work.draft.value;
  const { tool, key, trail, selection, miss } = hand.value;
  const passages = written?.passages ?? [];
  const { report, latest } = reported;

  const apply = ({ draft: next, ...held }: Result): void => {
    if (next) change(next);
    hand.value = { ...hand.peek(), miss: undefined, ...held };
  };
  const take = (next: Tool): void =>
    apply({
      tool: next,
      trail: [],
      selection: next === 'select' || next === 'beat' ? hand.peek().selection : undefined,
    });
  const fit = (duration = 450): void => viewport.fit(extentOf(work.draft.peek()), duration);
  const moveCursor = (to: Flat): void => {
    cursor.value = { x: to.x, y: to.y };
    const [{ x, y, scale }, { width, height }] = [viewport.camera.peek(), viewport.size.peek()];
    const excess = (offset: number, view: number): number =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) * scale + scale - view / 2);
    viewport.pan({ x: -excess(to.x - x, width), y: -excess(to.y - y, height) });
  };
  const tapAt = (point: Flat): void => {
    cursor.value = snapped(work.draft.peek(), point);
    apply(tap(work.draft.peek(), hand.peek(), passages, point));
  };
  const drag = (from: Flat): Drag | undefined => {
    const stroke = strokeFrom(work.draft.peek(), hand.peek(), from);
    let latestDraft: Draft | undefined;
    return (
      stroke && {
        move: (to) => setDragged((latestDraft = stroke(to))),
        end: (completed) => {
          setDragged(undefined);
          if (completed) apply({ draft: latestDraft, trail: [], selection: undefined });
        },
      }
    );
  };
  const onCanvasKey = (event: KeyboardEvent): void => {
    const [now, here, arrow] = [work.draft.peek(), cursor.peek(), arrows[event.key]];
    const index = nodeNear(now, here, 0.5);
    if (arrow) {
      const stride = now.grid ? 1 : 0.25;
      const carried = event.shiftKey ? now.nodes[index] : undefined;
      const from = carried ?? here;
      const to = snapped(now, { x: from.x + arrow.x * stride, y: from.y + arrow.y * stride });
      const moved = carried ? moveNode(now, index, to) : now;
      apply({ draft: moved });
      if (!carried || moved !== now) moveCursor(to);
    } else if (event.key === 'PageDown' || event.key === 'PageUp') {
      const next = event.key === 'PageDown' ? index + 1 : Math.max(index, 0) - 1;
      moveCursor(now.nodes.at(next % now.nodes.length) ?? here);
    } else if (event.key === 'Enter' || event.key === ' ') apply(tap(now, hand.peek(), passages, here));
    else return;
    event.preventDefault();
  };
  const show = ({ point, selection: picked }: Located): void => {
    apply({ selection: picked, trail: [] });
    if (point) moveCursor(point);
  };
  const showReview = (): void => {
    apply({ selection: undefined });
    panel.current?.scrollTo(0, 0);
  };
  const play = (mode: 'play' | 'watch'): void => {
    forgetRun(runName);
    navigate(`/editor/${mode}`);
  };
  const playable = Boolean(latest?.level);
  const travel = (step: () => void) => (): void => {
    step();
    apply({ trail: [] });
  };
  const removePicked = (): void => selection && apply({ draft: remove(draft, selection), selection: undefined });
  const openFromSheet = (files: File[]): void => {
    setSheet(undefined);
    onOpen(files);
  };
  const setGrid = (grid: boolean): void => apply({ draft: { ...draft, grid }, trail: [] });

  const begin = (): void => {
    const [first] = work.draft.peek().nodes;
    setSheet(undefined);
    apply({ tool: first ? 'select' : 'node', selection: undefined, trail: [] });
    cursor.value = first ?? { x: 0, y: 0 };
    fit(0);
  };

  useEffect(() => (opening === openingAtFirst ? undefined : begin()), [opening]);
  useShortcuts({
    ...Object.fromEntries(Object.entries(toolKeys).map(([name, letter]) => [letter, () => take(name as Tool)])),
    'ctrl+z': travel(work.undo),
    'ctrl+shift+z': travel(work.redo),
    'ctrl+y': travel(work.redo),
    'ctrl+s': () => void save(draft),
    'ctrl+o': () => setSheet('file'),
    delete: removePicked,
    backspace: removePicked,
    escape: () => apply({ selection: undefined, trail: [] }),
    p: () => playable && play('play'),
    f: () => fit(),
    '#': () => setGrid(!draft.grid),
    '+': () => viewport.zoom(1.4, undefined, 200),
    '-': () => viewport.zoom(1 / 1.4, undefined, 200),
    '?': () => setSheet('help'),
  });

  const threats = latest?.position?.state.threats;
  const moves = showRoute.value ? latest?.solution?.moves : undefined;
  const floor = useMemo(() => <Floor draft={draft} />, [draft]);
  const things = useMemo(() => <Things draft={draft} />, [draft]);
  const sight = useMemo(() => <Sight draft={draft} passages={passages} />, [draft, written]);
  const flags = useMemo(() => flagsOf(written, reported), [written, report]);
  return (
    <div class="fill editor" data-tool={tool}>
      <header class="editor-header">
        <div>
          <p class="eyebrow">{t.title}</p>
          <h1>{draft.fileName}</h1>
        </div>
        <IconButton icon={Undo2} label={playing.undo} disabled={!work.canUndo.value} onClick={travel(work.undo)} />
        <IconButton icon={Redo2} label={t.redo} disabled={!work.canRedo.value} onClick={travel(work.redo)} />
        <IconButton icon={FolderOpen} label={t.file} onClick={() => setSheet('file')} />
        <IconButton icon={CircleHelp} label={t.help} onClick={() => setSheet('help')} />
        <IconButton icon={Play} label={making.play} data-primary disabled={!playable} onClick={() => play('play')} />
      </header>
      <Tools tool={tool} grid={draft.grid} onTool={take} onGrid={setGrid} />
      <div class="editor-table">
        <Canvas
          viewport={viewport}
          grid={draft.grid}
          cursor={cursor.value}
          describedBy={hintId}
          onTap={tapAt}
          onDrag={drag}
          onKey={onCanvasKey}
          onFit={() => fit(0)}
        >
          {floor}
          {threats && <Threats draft={draft} threats={threats} />}
          {sight}
          {moves && <Route draft={draft} moves={moves} />}
          {things}
          <Picked draft={draft} selection={selection} trail={trail} />
          {!dragged && <Flags flags={flags} />}
        </Canvas>
        <Status report={latest} busy={!report?.finished || written?.draft !== draft} onClick={showReview} />
        {(tool === 'key' || tool === 'door') && (
          <KeyChoice draft={draft} value={key} onChange={(next) => apply({ key: next })} />
        )}
        <p class="visually-hidden" aria-live="polite">
          {describe(draft, cursor.value)}
        </p>
      </div>
      <p id={hintId} class={miss ? 'editor-hint missed' : 'editor-hint'} aria-live="polite">
        {miss ? t.misses[miss] : tool === 'node' && !draft.grid ? t.freeHint : t.hints[tool]}
      </p>
      <div ref={panel} class="stack editor-panel" tabIndex={0} role="region" aria-label={t.details}>
        <ErrorNotice error={error} codes={making.problems} />
        <ErrorNotice error={reported.error} codes={making.problems} onRetry={reported.retry} />
        {selection && (
          <Inspector
            {...{ draft, selection, passages }}
            onChange={change}
            onExtend={() => take('beat')}
            onRemoved={() => apply({ selection: undefined })}
          />
        )}
        {latest && (
          <Review
            report={latest}
            written={report && written}
            onShow={show}
            onRemoveLine={(line) => change(closePassages(draft, passagesOf([line])))}
          />
        )}
        {latest?.solution?.moves && (
          <div class="row spread">
            <Switch label={t.showRoute} checked={showRoute.value} onChange={(on) => (showRoute.value = on)} />
            <Button size="small" onClick={() => play('watch')}>
              {t.watch}
            </Button>
          </div>
        )}
        <Settings draft={draft} inForce={latest?.level?.options} onChange={change} />
      </div>
      {sheet === 'file' && <FileSheet onOpen={openFromSheet} onStarted={begin} onClose={() => setSheet(undefined)} />}
      {sheet === 'help' && <HelpSheet onClose={() => setSheet(undefined)} />}
    </div>
  );
}
