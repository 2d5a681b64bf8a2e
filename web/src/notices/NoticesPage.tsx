import { CalendarPlus, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useGet } from '../api/hooks';
import type { Notice, Noticeboard } from '../api/types';
import { refreshInbox } from '../app/inbox';
import { me } from '../app/session';
import { notices as t } from '../i18n/texts';
import { Button, Empty, Form, Loading, Page, Sheet } from '../ui';
import { isOver, NoticeCard } from './NoticeCard';
import './notices.css';
import { NoticeSheet } from './NoticeSheet';

const startOf = (notice: Notice): number => notice.walk?.starts ?? 0;

function Board({ board, tools }: { board: Noticeboard; tools: (notice: Notice) => VNode | null }): VNode {
  // What was new on arrival stays marked for as long as the page is open.
  const [seen] = useState(board.seen);
  const newest = Math.max(0, ...board.notices.map(({ serial }) => serial));
  useEffect(() => {
    if (newest <= board.seen) return;
    // If this does not arrive, the same notices are new next time.
    api
      .post('/me/notices/seen', { serial: newest })
      .then(refreshInbox)
      .catch(() => undefined);
  }, [newest]);

  if (board.notices.length === 0) return <Empty title={t.empty}>{t.emptyHint}</Empty>;
  const coming = board.notices.filter(({ walk }) => walk && !isOver(walk)).sort((a, b) => startOf(a) - startOf(b));
  const past = board.notices.filter(({ walk }) => walk && isOver(walk)).sort((a, b) => startOf(b) - startOf(a));
  const section = (heading: string, notices: Notice[]): VNode | false =>
    notices.length > 0 && (
      <section class="stack">
        <h2 class="eyebrow">{heading}</h2>
        {notices.map((notice) => (
          <NoticeCard key={notice.id} notice={notice} isNew={notice.serial > seen}>
            {tools(notice)}
          </NoticeCard>
        ))}
      </section>
    );
  return (
    <>
      {section(t.coming, coming)}
      {section(
        t.notices,
        board.notices.filter(({ walk }) => !walk),
      )}
      {section(t.past, past)}
    </>
  );
}

export default function NoticesPage(): VNode {
  const board = useGet<Noticeboard>('/notices', 60);
  const [writing, setWriting] = useState<Notice | 'notice' | 'walk'>();
  const [removing, setRemoving] = useState<Notice>();
  const organiser = me.value?.organiser === true;
  const done = (): void => {
    setWriting(undefined);
    setRemoving(undefined);
    board.reload();
  };
  const tools = (notice: Notice): VNode | null =>
    organiser ? (
      <>
        <Button kind="quiet" size="small" onClick={() => setWriting(notice)}>
          {t.edit}
        </Button>
        <Button kind="quiet" size="small" onClick={() => setRemoving(notice)}>
          {t.remove}
        </Button>
      </>
    ) : null;
  return (
    <Page title={t.title}>
      {organiser && (
        <div class="row">
          <Button kind="primary" icon={CalendarPlus} onClick={() => setWriting('walk')}>
            {t.planWalk}
          </Button>
          <Button icon={Pencil} onClick={() => setWriting('notice')}>
            {t.write}
          </Button>
        </div>
      )}
      <Loading of={board}>{(data) => <Board board={data} tools={tools} />}</Loading>
      {writing && <NoticeSheet subject={writing} onSaved={done} onClose={() => setWriting(undefined)} />}
      {removing && (
        <Sheet title={t.remove} onClose={() => setRemoving(undefined)}>
          <p>{t.removeHint(removing.title)}</p>
          {removing.walk && !isOver(removing.walk) && <p class="muted small">{t.removeWalkHint}</p>}
          <Form
            submit={t.remove}
            kind="danger"
            onSubmit={() => api.delete(`/admin/notices/${removing.id}`).then(done)}
          />
        </Sheet>
      )}
    </Page>
  );
}
