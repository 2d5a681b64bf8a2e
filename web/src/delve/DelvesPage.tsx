import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { DelveLeaderboard, DelveList, DelveRank, Medal } from '../api/types';
import { me, server } from '../app/session';
import { delve as t } from '../i18n/texts';
import { Card, Loading, Notice, Page, PlayerName, TableHead } from '../ui';
import { useAnswer } from './answers';
import { isTodays, keptHexes, listDelves, runNameOf } from './catalogue';
import { escapesWaiting, medalsWon } from './escapes';
import { lessonOf } from './lessons';
import { Medals } from './Medals';
import { savedRun } from './saved-runs';
import './home.css';

type Lesson = DelveList['lessons'][number];

const medalsOf = ({ id, result }: Pick<Lesson, 'id' | 'result'>): Medal[] => medalsWon(id, result?.medals);

function Lessons({ lessons }: { lessons: Lesson[] }): VNode {
  const next = lessons.find((lesson) => medalsOf(lesson).length === 0);
  return (
    <ol class="lessons">
      {lessons.map((lesson, index) => (
        <li key={lesson.id}>
          <a href={`#/delves/${lesson.id}`} aria-current={lesson === next ? 'step' : undefined}>
            <span class={medalsOf(lesson).length > 0 ? 'lesson-number done' : 'lesson-number'}>{index + 1}</span>
            <strong>{lessonOf(lesson.id)?.title ?? lesson.name}</strong>
            <span class="muted small">{t.par(lesson.par)}</span>
            <Medals offered={lesson.medals} won={medalsOf(lesson)} />
          </a>
        </li>
      ))}
    </ol>
  );
}

function Daily({ list: { daily, yesterday }, old }: { list: DelveList; old: boolean }): VNode {
  const stale = old && !(daily && isTodays(daily.id));
  const lead = daily?.result ? t.yourBest(daily.result.moves) : t.dailyLead;
  const begun = yesterday && Boolean(savedRun(runNameOf(yesterday.id))?.moves.length);
  const unfinished = yesterday && (begun || medalsOf(yesterday).length === 0);
  return (
    <section class="daily">
      <h2>{t.daily}</h2>
      <p>{stale ? t.dailyNotKept : lead}</p>
      <div class="row">
        {!me.value && (
          <a class="button" href="#/sign-in">
            {t.signInToPlay}
          </a>
        )}
        {daily && (
          <a class="button" href={`#/delves/${daily.id}`}>
            {stale ? t.playKept : t.playDaily}
          </a>
        )}
        {daily && <Medals won={medalsOf(daily)} />}
        {unfinished && !stale && (
          <a href={`#/delves/${yesterday.id}`}>{begun ? t.finishYesterdays : t.playYesterdays}</a>
        )}
      </div>
    </section>
  );
}

function Openings({ list, old }: { list: DelveList; old: boolean }): VNode {
  return (
    <div class="delve-openings">
      <Daily list={list} old={old} />
      <Card title={t.yourHexes}>
        <p class="muted">{t.hexesLead}</p>
        {me.value && (
          <p>
            <a href="#/">{t.hexesEscaped(list.escaped)}</a>
          </p>
        )}
      </Card>
    </div>
  );
}

/** With no signal the map may not lead to them. */
function KeptHexes({ open }: { open: boolean }): VNode | null {
  const hexes = keptHexes.value;
  if (hexes.length === 0) return null;
  return (
    <details open={open}>
      <summary>{t.keptHexes(hexes.length)}</summary>
      <ol class="lessons">
        {hexes.map(({ id, difficulty, par }, index) => (
          <li key={id}>
            <a href={`#/delves/${id}`}>
              <span class="lesson-number">{index + 1}</span>
              <strong>{t.difficulties[difficulty ?? 'easy']}</strong>
              <span class="muted small">{t.par(par)}</span>
            </a>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** Hexes of another size than today's, which no tap on the map can reach. */
function EarlierHexes({ hexes }: { hexes: DelveList['earlier'] }): VNode | null {
  if (hexes.length === 0) return null;
  return (
    <details>
      <summary>{t.earlierHexes(hexes.length)}</summary>
      <ol class="lessons">
        {hexes.map(({ id, result }, index) => (
          <li key={id}>
            <a href={`#/delves/${id}`}>
              <span class={result ? 'lesson-number done' : 'lesson-number'}>{index + 1}</span>
              <strong>{t.hexDelve}</strong>
              <span class="muted small">{result ? t.playAgain : t.enter}</span>
              {result && <Medals won={result.medals} />}
            </a>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Delvers({ players, mine }: { players: DelveRank[]; mine: DelveRank | null }): VNode {
  if (players.length === 0) return <p class="muted">{t.noDelvers}</p>;
  const listed = mine && !players.some(({ id }) => id === mine.id) ? [...players, mine] : players;
  return (
    <table>
      <TableHead words={[t.rank, t.player]} figures={[t.escapedColumn, t.medalsColumn]} />
      <tbody>
        {listed.map((delver) => (
          <tr key={delver.id} class={delver.id === mine?.id ? 'own-row' : undefined}>
            <td>{delver.rank}</td>
            <th scope="row">
              <PlayerName player={delver} />
            </th>
            <td class="numeric">{delver.escaped}</td>
            <td class="numeric">{delver.medals}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function DelvesPage(): VNode {
  const list = useAnswer(me.value?.id, listDelves);
  const waiting = escapesWaiting.value.length;
  useEffect(() => (list.data && waiting === 0 ? list.reload() : undefined), [waiting]);
  const seesLeaders = me.value !== null || server.value?.public_map === true;
  const leaders = useGet<DelveLeaderboard>(seesLeaders ? '/delve-leaderboard' : null);
  return (
    <Page title={t.delves} lead={t.delvesLead}>
      <Loading of={list}>
        {({ value: data, old }) => (
          <>
            {old && <Notice tone="warning">{t.listIsOld}</Notice>}
            {waiting > 0 && <Notice>{t.escapesWaiting(waiting)}</Notice>}
            <Openings list={data} old={old} />
            <KeptHexes open={old} />
            <EarlierHexes hexes={data.earlier} />
            <h2>{t.lessons}</h2>
            <Lessons lessons={data.lessons} />
          </>
        )}
      </Loading>
      {seesLeaders && !list.data?.old && (
        <Card title={t.leaders}>
          <Loading of={leaders}>{(data) => <Delvers players={data.players} mine={data.me} />}</Loading>
        </Card>
      )}
    </Page>
  );
}
