import { ArrowLeft, Download, Footprints } from 'lucide-preact';
import type { VNode } from 'preact';
import type { PlannedCapture, PlannedRoute } from '../api/types';
import { navigate } from '../app/router';
import { distance, duration, number, signed } from '../i18n/format';
import { plan as t } from '../i18n/texts';
import { Button, Notice, saveFile, Segmented, Stat } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { isDeed } from '../walks/marks';
import { chosen, followed, forgetAnswer, paceKmh, type Advice } from './state';
import { StreetsCredit } from './StreetsCredit';

function Captures({ captures }: { captures: readonly PlannedCapture[] }): VNode {
  let counted = 0;
  return (
    <ol class="marks small" aria-label={t.inOrder}>
      {captures.map(({ kind, owner, after_m: after }) => (
        <li key={after}>
          <span class={`pin pin-${isDeed(kind) ? kind : 'struck'}`}>{isDeed(kind) ? ++counted : '×'}</span>
          <bdi>{t.deeds[kind](owner ? nameOf(owner) : '')}</bdi>
          <span class="muted">{distance(after)}</span>
        </li>
      ))}
    </ol>
  );
}

function Figures({ route }: { route: PlannedRoute }): VNode {
  return (
    <>
      <dl class="stats">
        <Stat label={t.points}>{signed(route.points)}</Stat>
        <Stat label={t.newHexes}>{number(route.new_hexes)}</Stat>
        <Stat label={duration((route.metres / 1000 / paceKmh) * 3600)}>{distance(route.metres)}</Stat>
      </dl>
      {route.damage > 0 && <p class="small">{t.damage(number(route.damage))}</p>}
      {route.given > 0 && <p class="small">{t.given(number(route.given))}</p>}
    </>
  );
}

export function AdvicePanel({ advice, route }: { advice: Advice; route: PlannedRoute }): VNode {
  const { routes, meetsAim, fromStreets, fileName } = advice;
  const { metres, points, captures, path, outlines, gpx } = route;
  const follow = (): void => {
    followed.value = { metres, points, captures, path, outlines, fromStreets };
    navigate('/walk');
  };
  const save = (text: string): void =>
    saveFile(`comarca-loop-${chosen.value + 1}.gpx`, new Blob([text], { type: 'application/gpx+xml' }));
  return (
    <>
      <header class="row spread">
        <h1>{fileName === undefined ? t.loops(routes.length) : t.yourRoute}</h1>
        <Button size="small" icon={ArrowLeft} onClick={forgetAnswer}>
          {t.planAnother}
        </Button>
      </header>
      {!meetsAim && <Notice tone="warning">{t.aimNotMet}</Notice>}
      {routes.length > 1 && (
        <div class="plan-loops">
          <Segmented
            label={t.whichLoop}
            value={String(chosen.value)}
            options={Object.fromEntries(routes.map((each, index) => [index, t.loop(index + 1, signed(each.points))]))}
            onChange={(index) => (chosen.value = Number(index))}
          />
        </div>
      )}
      <Figures route={route} />
      <div class="plan-pair">
        <Button kind="primary" icon={Footprints} onClick={follow}>
          {t.follow}
        </Button>
        {gpx && (
          <Button icon={Download} onClick={() => save(gpx)}>
            {t.saveGpx}
          </Button>
        )}
      </div>
      {captures.length > 0 ? <Captures captures={captures} /> : <Notice>{t.noCaptures}</Notice>}
      <p class="muted small">
        {fileName !== undefined && <bdi>{t.notAWalk(fileName)} </bdi>}
        {t.aboutForecast}
      </p>
      {fromStreets && <StreetsCredit />}
    </>
  );
}
