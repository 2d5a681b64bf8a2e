import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FirstWalkNotice } from '../account/FirstWalkNotice';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Walk, Walks } from '../api/types';
import { walks as t } from '../i18n/texts';
import { MapView } from '../map/MapView';
import { NextSlot } from '../map/NextSlot';
import { World } from '../map/World';
import { Button, Empty, ErrorNotice, FileDrop, Loading } from '../ui';
import { UploadReport } from './UploadReport';
import { sendings, upload } from './uploads';
import { WalkItem } from './WalkItem';
import { WalkOnMap } from './WalkOnMap';
import './walks.css';

const pageSize = 30;
const keyOf = ({ source, start }: Walk): string => `${source} ${start}`;

export default function WalksPage(): VNode {
  const latest = useGet<Walks>(`/walks?limit=${pageSize}`, 20);
  const [older, setOlder] = useState<Walks[]>([]);
  const [chosen, setChosen] = useState<string>();
  const paging = useAction();

  const uploaded = sendings.value.findLast(({ result }) => result?.walks.length)?.result;
  useEffect(() => {
    const walk = uploaded?.walks.at(-1);
    if (!walk) return;
    setChosen(keyOf(walk));
    latest.reload();
  }, [uploaded]);

  // A new walk pushes one off the first page, and the older pages would miss it.
  useEffect(() => setOlder([]), [latest.data?.walks[0]?.start]);

  const reload = (): void => {
    setOlder([]);
    latest.reload();
  };

  const pages = latest.data ? [latest.data, ...older] : [];
  const walks = pages.flatMap((page) => page.walks.toReversed());
  const shown = walks.find((walk) => keyOf(walk) === chosen) ?? walks[0];
  const outlines = pages.find((page) => shown && page.walks.includes(shown))?.outlines ?? {};
  const loadOlder = async (): Promise<void> =>
    setOlder([...older, await api.get<Walks>(`/walks?limit=${pageSize}&before=${walks.at(-1)?.start}`)]);

  return (
    <div class={shown ? 'fill split walks' : 'page'}>
      {shown && (
        <div class="split-map">
          <MapView>
            {(map) => (
              <>
                <World map={map} strength={0.3} />
                <WalkOnMap map={map} walk={shown} outlines={outlines} />
              </>
            )}
          </MapView>
        </div>
      )}
      <div class={shown ? 'split-panel' : 'stack'}>
        <header>
          <h1>{t.title}</h1>
          <NextSlot at={latest.data?.next_slot} />
        </header>
        {!walks.some(({ status }) => status === 'pending') && <FirstWalkNotice />}
        <FileDrop label={t.upload} hint={t.uploadHint} multiple onFiles={upload} />
        <UploadReport />
        <Loading of={latest}>
          {() =>
            shown ? (
              <ul class="walk-list" aria-label={t.title}>
                {walks.map((walk) => (
                  <WalkItem
                    key={keyOf(walk)}
                    walk={walk}
                    open={walk === shown}
                    onOpen={() => setChosen(keyOf(walk))}
                    onChange={reload}
                  />
                ))}
              </ul>
            ) : (
              <Empty title={t.none}>
                <p>{t.noneHint}</p>
                <a class="button primary" href="#/walk">
                  {t.start}
                </a>
                <a href="#/trackers">{t.useTracker}</a>
                <a href="#/sync">{t.useWatch}</a>
              </Empty>
            )
          }
        </Loading>
        <ErrorNotice error={paging.error} />
        {pages.at(-1)?.more && (
          <Button busy={paging.busy} onClick={() => paging.run(loadOlder)}>
            {t.older}
          </Button>
        )}
      </div>
    </div>
  );
}
