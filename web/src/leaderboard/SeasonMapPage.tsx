import { ArrowLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { SeasonMap, SeasonMapCell } from '../api/types';
import type { PageProps } from '../app/router';
import { me } from '../app/session';
import { HexDelve } from '../delve/HexDelve';
import { number } from '../i18n/format';
import { leaderboard as t } from '../i18n/texts';
import { polygon } from '../map/geometry';
import { Legend, TeamLegend } from '../map/Layers';
import { frame, MapView } from '../map/MapView';
import { Shapes } from '../map/Shapes';
import { Empty, ErrorNotice, Page, PlayerName, Spinner, Switch } from '../ui';
import { KeptLand } from './KeptLand';
import './leaderboard.css';

const above = '/leaderboard/seasons';

function ChosenHex({ land, hex }: { land: SeasonMap; hex: SeasonMapCell }): VNode {
  const owner = land.owners.find(({ id }) => id === hex.owner);
  return (
    <>
      <div class="row spread">
        <span>
          {owner && <PlayerName player={owner} />}
          {owner?.team && <bdi class="under-name">{owner.team.name}</bdi>}
        </span>
        {hex.score !== null && (
          <span class="hex-score">{`${number(hex.score)}${hex.score >= land.cap ? '+' : ''}`}</span>
        )}
      </div>
      {me.value && hex.score !== null && <HexDelve hex={hex} onlyIfOpen />}
    </>
  );
}

/** The owners, those with most land first. */
function byLand({ owners, cells }: SeasonMap): SeasonMap['owners'] {
  const owned = new Map<number, number>();
  for (const { owner } of cells) owned.set(owner, (owned.get(owner) ?? 0) + 1);
  return [...owners].sort((a, b) => (owned.get(b.id) ?? 0) - (owned.get(a.id) ?? 0));
}

function KeptMap({ title, land }: { title: string; land: SeasonMap }): VNode {
  const [byTeam, setByTeam] = useState(false);
  const [cell, setCell] = useState<string | null>(null);
  const chosen = land.cells.find((one) => one.cell === cell);
  const outline = useMemo(() => (chosen ? [polygon(chosen.outline, { look: 'outline' })] : []), [chosen]);
  const owners = useMemo(() => byLand(land), [land]);
  const teams = [...new Map(owners.flatMap(({ team }) => (team ? [[team.id, team] as const] : []))).values()];
  return (
    <div class="fill split">
      <div class="split-map">
        <MapView onCreate={(map) => land.bounds && frame(map, land.bounds)}>
          {(map) => (
            <>
              <KeptLand map={map} land={land} byTeam={byTeam} onChoose={setCell} />
              <Shapes map={map} id="chosen" features={outline} />
            </>
          )}
        </MapView>
      </div>
      <div class="split-panel kept-panel" tabIndex={0}>
        <a class="back" href={`#${above}`}>
          <ArrowLeft size={18} aria-hidden="true" /> {t.seasons}
        </a>
        <h1>{title}</h1>
        <div class="stack" aria-live="polite">
          {chosen ? (
            <ChosenHex land={land} hex={chosen} />
          ) : (
            <p class="muted small">{land.cells[0]?.score === null ? t.aboutParents : t.aboutMap}</p>
          )}
        </div>
        {teams.length > 0 && <Switch label={t.byTeam} checked={byTeam} onChange={setByTeam} />}
        {byTeam ? <TeamLegend teams={teams} /> : <Legend players={owners} />}
      </div>
    </div>
  );
}

export default function SeasonMapPage({ params: { number: season = '' } }: PageProps): VNode {
  const { data, error, reload } = useGet<SeasonMap>(`/seasons/${encodeURIComponent(season)}/map`);
  const title = t.mapOf(season);
  if (data && data.cells.length > 0) return <KeptMap key={season} title={title} land={data} />;
  if (!data && !error) return <Spinner />;
  return (
    <Page title={title} back={above}>
      {data ? (
        <Empty title={t.noLand} />
      ) : (
        <ErrorNotice error={error} codes={{ not_found: t.noSuchSeason }} onRetry={reload} />
      )}
    </Page>
  );
}
