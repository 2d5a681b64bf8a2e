import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AccountNote } from '../api/types';
import { dateAndTime } from '../i18n/format';
import { app as t } from '../i18n/texts';
import { Rulings } from '../review/Rulings';
import { IconButton } from '../ui';
import { takeFarewell } from './farewell';
import { inbox } from './inbox';
import { me, serverNow } from './session';
import { stored } from './stored';

/** Kept on the device and for one session, so that someone who got into the account cannot dismiss a note for its player. */
const dismissedUpTo = stored('notes.dismissed', 0);
const rulingsSeenUntil = stored('rulings.seen', 0);

const aboutReset = ({ kind }: AccountNote): boolean => kind === 'reset_made' || kind === 'reset_used';

function isRecent(note: AccountNote): boolean {
  const days = aboutReset(note) ? 30 : 7;
  return serverNow() - note.at < days * 24 * 3600;
}

export function noteText({ kind, at }: AccountNote): string {
  return t.notes[kind](dateAndTime(at));
}

function Banner({ onClose, children }: { onClose: () => void; children: ComponentChildren }): VNode {
  return (
    <aside class="banner" aria-label={t.forYou}>
      <div role="status">{children}</div>
      <IconButton icon={X} label={t.dismiss} onClick={onClose} />
    </aside>
  );
}

function Notes(): VNode | null {
  const fresh = inbox.value.notes.filter((note) => note.id > dismissedUpTo.value && isRecent(note));
  const newest = fresh[0];
  if (!newest) return null;
  const shown = fresh.filter((note) => fresh.find(({ kind }) => kind === note.kind) === note);
  return (
    <Banner onClose={() => (dismissedUpTo.value = newest.id)}>
      {shown.map((note) => (
        <p key={note.id}>{noteText(note)}</p>
      ))}
      <p>
        {fresh.some(aboutReset) && `${t.notYou} `}
        {newest.kind === 'sync_stopped' ? <a href="#/sync">{t.sync}</a> : <a href="#/account">{t.toAccount}</a>}
      </p>
    </Banner>
  );
}

function NewRulings(): VNode | null {
  const fresh = inbox.value.rulings.filter(({ at }) => at > rulingsSeenUntil.value);
  const latest = fresh[0];
  if (!latest) return null;
  return (
    <Banner onClose={() => (rulingsSeenUntil.value = latest.at)}>
      <Rulings rulings={fresh} />
    </Banner>
  );
}

/** Above every page: why the last session ended, or what has been done to the player's account and walks. */
export function Banners(): VNode | null {
  const [farewell, setFarewell] = useState(takeFarewell);
  if (me.value) {
    return (
      <>
        <Notes />
        <NewRulings />
      </>
    );
  }
  return farewell && <Banner onClose={() => setFarewell(null)}>{t.farewells[farewell]}</Banner>;
}
