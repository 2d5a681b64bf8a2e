import { Earth, Eraser, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageProps } from '../app/router';
import { borders as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Page, Segmented } from '../ui';
import { Board } from './Board';
import './borders.css';
import { Brushes } from './Brushes';
import { freshSeed, GrowthControls, PressureControls, VoronoiControls } from './Controls';
import { Keeping, useOpening } from './Keeping';
import { Legend } from './Legend';
import { firstSetup, scenarioOf, withRules, type Grid, type Rules, type Setup, type Terrain } from './setup';
import { useSharing } from './sharing';
import { useTurns } from './turns';
import { change, replaced, replaceWork, work } from './work';

function LandTools({ setup }: { setup: Setup }): VNode {
  const earlier = replaced.value;
  const setTiling = (kind: Grid['kind']): void =>
    change((old) => ({ ...old, board: { ...old.board, kind }, terrain: old.retouched ? old.terrain : null }));
  const newLand = (): void => {
    const next = { ...setup, landSeed: freshSeed(), terrain: null, retouched: false };
    // Land that nobody has painted on is not worth the place of a map that can be brought back.
    if (setup.retouched) replaceWork(next);
    else change(() => next);
  };
  return (
    <div class="borders-tools">
      <Segmented
        label={t.tiling}
        value={setup.board.kind === 'hex' ? 'hex' : 'square'}
        options={t.tilings}
        onChange={setTiling}
      />
      <Button size="small" icon={Earth} onClick={newLand}>
        {t.newLand}
      </Button>
      <Button size="small" icon={Eraser} onClick={() => replaceWork(firstSetup)}>
        {t.startAfresh}
      </Button>
      {earlier && (
        <Button size="small" icon={Undo2} onClick={() => replaceWork(earlier)}>
          {t.bringBack}
        </Button>
      )}
    </div>
  );
}

export default function BordersPage({ query }: PageProps): VNode {
  const setup = work.value;
  const [brush, setBrush] = useState<Terrain | null>(null);
  const opening = useOpening(query.get('map'));
  const scenario = scenarioOf(setup);
  const asked = JSON.stringify(scenario);
  const { shown, error, retry } = useSharing(asked);
  const turns = useTurns(setup, change);
  const set = (part: Partial<Rules>): void => change((old) => withRules(old, part));
  const upToDate = shown?.scenario === asked;

  // Land made from a seed becomes the visitor's own, to paint on.
  useEffect(() => {
    if (upToDate) change((old) => (old.terrain ? old : { ...old, terrain: shown.sharing.terrain }));
  }, [upToDate, shown]);

  return (
    <Page title={t.title} lead={t.lead} wide>
      <div class="borders" aria-busy={opening.busy || (!error && !(upToDate && setup.terrain))}>
        <div class="borders-model stack">
          <Segmented
            label={t.model}
            value={setup.model}
            options={t.models}
            onChange={(model) => change((old) => ({ ...old, model }))}
          />
        </div>
        <div class="borders-board stack">
          <ErrorNotice error={opening.error} />
          <ErrorNotice error={error} onRetry={retry} />
          <Board setup={setup} shown={shown} brush={brush} change={change} />
          {shown && <Legend sharing={shown.sharing} />}
        </div>
        <div class="borders-rules">
          <Card>
            {setup.model === 'growth' && <GrowthControls setup={setup} set={set} />}
            {setup.model === 'voronoi' && <VoronoiControls setup={setup} set={set} />}
            {setup.model === 'pressure' && <PressureControls setup={setup} set={set} turns={turns} />}
          </Card>
          <p class="muted small">{t.aboutModel[setup.model]}</p>
        </div>
        <div class="borders-land stack">
          <Brushes brush={brush} onChange={setBrush} />
          <LandTools setup={setup} />
          <Keeping scenario={scenario} opening={opening} />
        </div>
      </div>
    </Page>
  );
}
