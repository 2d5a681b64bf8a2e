import { Footprints, Lock, Square, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FirstWalkNotice } from '../account/FirstWalkNotice';
import { useGet } from '../api/hooks';
import type { LiveHex, Territory } from '../api/types';
import { rules, serverInfo, serverNow } from '../app/session';
import { distance, duration, number } from '../i18n/format';
import { live as t } from '../i18n/texts';
import { MapView } from '../map/MapView';
import { NextSlot } from '../map/NextSlot';
import { Following } from '../plan/Following';
import { Button, Card, IconButton, Notice, Page, Sheet, Stat, Switch } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { DemoCard } from './DemoCard';
import { hush, muted, speak } from './device';
import { deedsOf, Figures, Lines, partsOf, pointsOf } from './Figures';
import { LastWalk } from './LastWalk';
import './live.css';
import { LiveMap } from './LiveMap';
import { PocketScreen } from './PocketScreen';
import { startWalk, stopWalk } from './recorder';
import { inPocket, recording, sending, type Recording, type Standing } from './state';
import { surroundings } from './surroundings';
import { IdleWakeLock, SendingTrouble, Troubles } from './Troubles';

function setSound(on: boolean): void {
  muted.value = !on;
  if (on) speak(t.say.soundOn);
  else hush();
}

function whereOf(hex: LiveHex | null): string {
  if (hex?.owner && hex.enemy) return t.inEnemyHex(nameOf(hex.owner));
  if (hex?.owner && hex.ally) return t.inAllysHex(nameOf(hex.owner));
  return t.inThisHex;
}

function Progress({ hex }: { hex: LiveHex | null }): VNode {
  const needed = hex?.needed ?? rules().capture_m;
  const metres = Math.floor(hex?.metres ?? 0);
  return (
    <label class={hex?.enemy ? 'hex-progress enemy' : 'hex-progress'}>
      {hex?.cooling ? (
        <strong>{t.cooling}</strong>
      ) : (
        <span>
          <strong>{`${metres} / ${needed} m`}</strong> {whereOf(hex)}
        </span>
      )}
      <progress max={needed} value={hex?.cooling ? needed : metres} />
    </label>
  );
}

/** How old the hexes are that the forecast rests on, once that matters. */
function Basis({ live }: { live: Standing | null }): VNode | null {
  const age = surroundings.value && serverNow() - surroundings.value.at;
  if (sending.value !== 'offline' && (age ?? 0) < 20 * 60) return null;
  return (
    <p class="small">
      {age === null ? t.noMapKept : t.mapKept(duration(Math.max(60, age)))}{' '}
      {age !== null && !!live?.uncharted?.length && t.offTheMap}
    </p>
  );
}

function Forecast({ live }: { live: Standing | null }): VNode {
  const parts = partsOf(live);
  const latest = parts.at(-1) ?? {};
  return (
    <div class="small">
      <p>
        <strong>{deedsOf(latest)}</strong>
      </p>
      <p>{pointsOf(latest)}</p>
      {parts.slice(0, -1).map((part, index) => (
        <p key={index}>{t.earlier([distance(part.length_m), deedsOf(part), pointsOf(part)].join(' · '))}</p>
      ))}
      <p class="muted">
        {t.forecast} {rules().companions && t.companionsLater}
      </p>
    </div>
  );
}

function StopSheet({ live, onClose }: { live: Standing | null; onClose: () => void }): VNode {
  const counts = !!live?.ended?.length || (live?.would_count ?? !!live?.length_m);
  return (
    <Sheet title={t.stopTitle} onClose={onClose}>
      <p>{counts ? (sending.value === 'offline' ? t.stopOffline : t.stopHint) : t.stopTooShort}</p>
      <Button kind="primary" onClick={stopWalk}>
        {t.stopConfirm}
      </Button>
      <Button onClick={onClose}>{t.keepWalking}</Button>
    </Sheet>
  );
}

function Walking({ walk: { live, script } }: { walk: Recording }): VNode {
  const [stopping, setStopping] = useState(false);
  return (
    <div class="fill split live">
      <h1 class="visually-hidden">{t.title}</h1>
      <div class="split-map">{!inPocket.value && <MapView>{(map) => <LiveMap map={map} live={live} />}</MapView>}</div>
      <div class="split-panel">
        <section class="live-readings" aria-label={t.readings} tabIndex={0}>
          {script && <p class="eyebrow">{t.demo.playing}</p>}
          <Troubles />
          <Progress hex={live?.hex ?? null} />
          <Figures worth={partsOf(live).at(-1)}>
            <Stat label={t.capturesLeft}>{live ? number(live.captures_left) : '–'}</Stat>
          </Figures>
          <Lines />
          <Following />
          <div>
            <Forecast live={live} />
            <Basis live={live} />
            <NextSlot at={live?.next_slot} />
          </div>
        </section>
        <div class="live-controls">
          <IconButton
            icon={muted.value ? VolumeX : Volume2}
            label={t.mute}
            aria-pressed={muted.value}
            onClick={() => setSound(muted.value)}
          />
          <Button icon={Lock} onClick={() => (inPocket.value = true)}>
            {t.pocket}
          </Button>
          <Button kind="primary" icon={Square} onClick={() => setStopping(true)}>
            {t.stop}
          </Button>
        </div>
      </div>
      {inPocket.value && <PocketScreen onClose={() => (inPocket.value = false)} />}
      {stopping && <StopSheet live={live} onClose={() => setStopping(false)} />}
    </div>
  );
}

function Ready({ last }: { last: Recording | null }): VNode {
  const territory = useGet<Territory>('/me/territory', 60).data;
  const obstacle = !isSecureContext ? t.insecure : !('geolocation' in navigator) && t.noGps;
  return (
    <Page title={t.title} lead={t.lead(rules().capture_m)}>
      <SendingTrouble />
      <IdleWakeLock />
      <FirstWalkNotice />
      <Card>
        {obstacle && <Notice tone="error">{obstacle}</Notice>}
        <Button kind="primary" size="large" icon={Footprints} disabled={!!obstacle} onClick={() => startWalk()}>
          {t.start}
        </Button>
        <Following offer />
        <Switch label={t.sound} checked={!muted.value} onChange={setSound} />
        {territory && <p>{t.leftToday(territory.captures_left)}</p>}
        <NextSlot at={territory?.next_slot} />
      </Card>
      {last && <LastWalk walk={last} />}
      {serverInfo().demo && <DemoCard />}
      <Card title={t.screenTitle}>
        <p>{t.screenHint}</p>
        <div class="row">
          <a class="button" href="#/trackers">
            {t.useTracker}
          </a>
          <a class="button" href="#/walks">
            {t.useWatch}
          </a>
        </div>
      </Card>
    </Page>
  );
}

export default function LivePage(): VNode {
  const walk = recording.value;
  return walk?.active ? <Walking walk={walk} /> : <Ready last={walk} />;
}
