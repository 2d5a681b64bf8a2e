import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Level, Position } from '../api/types';
import { delve as t, maker as making } from '../i18n/texts';
import { Button } from '../ui';
import { Player } from './Player';
import { refereeOf } from './referee';
import type { Report } from './report';
import { Run } from './run';
import { forgetRun } from './saved-runs';

const watchingStepMs = 550;

/** Plays the solver's moves, for as long as the run has not left them. */
function Autoplay({ run, moves }: { run: Run; moves: string[] }): VNode {
  const [paused, setPaused] = useState(false);
  const standing = run.standing.value;
  const onTrack = standing.moves.every((move, index) => move === moves[index]);
  useEffect(() => {
    if (paused || !onTrack || !standing.confirmed) return undefined;
    const next = standing.actions.find(({ action }) => action === moves[standing.moves.length]);
    const timer = setTimeout(() => run.act(() => next), watchingStepMs * (standing.moves.length === 0 ? 3 : 1));
    return () => clearTimeout(timer);
  }, [paused, standing]);
  return (
    <div class="delve-tip">
      <Button size="small" icon={paused ? Play : Pause} disabled={!onTrack} onClick={() => setPaused(!paused)}>
        {paused ? making.resume : making.pause}
      </Button>
      {onTrack ? making.watching : making.offTrack}
    </div>
  );
}

/** An escape ends the run, so the next visit starts another. */
function PlayAgain({ run }: { run: Run }): VNode {
  useEffect(() => run.close(), [run]);
  return (
    <div class="row">
      <Button icon={RotateCcw} onClick={() => run.restart()}>
        {t.playAgain}
      </Button>
    </div>
  );
}

interface TrialProps {
  title: string;
  back: string;
  /** Under which the run outlives a reload. */
  runName: string;
  report: Playable;
  /** From the page's address: `watch` shows the solution, and any other lets the maker play. */
  mode: string;
}

type Playable = Report & { level: Level; position: Position };

export function isPlayable(report: Report | undefined): report is Playable {
  return Boolean(report?.level && report.position);
}

/** Plays a maker's own level, or shows its solution. */
export function Trial({ title, back, runName, report, mode }: TrialProps): VNode {
  const { level, position } = report;
  const solution = report.solution?.moves;
  const watching = mode === 'watch';
  const run = useMemo(() => {
    forgetRun('watched');
    return new Run(watching ? 'watched' : runName, position, refereeOf(level));
  }, [level, watching]);
  return (
    <Player {...{ title, back, level, run }} par={solution?.length} escaped={<PlayAgain run={run} />}>
      {watching && solution && <Autoplay run={run} moves={solution} />}
    </Player>
  );
}
