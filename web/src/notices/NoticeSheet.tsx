import type { VNode } from 'preact';
import { api } from '../api/client';
import type { Notice } from '../api/types';
import { notices as t } from '../i18n/texts';
import { Field, Form, Sheet, TextArea } from '../ui';
import { fromLocalInput, toLocalInput } from '../ui/dateInputs';

interface NoticeSheetProps {
  /** The notice to change, or the kind to post. */
  subject: Notice | 'notice' | 'walk';
  onSaved: () => void;
  onClose: () => void;
}

export function NoticeSheet({ subject, onSaved, onClose }: NoticeSheetProps): VNode {
  const notice = typeof subject === 'string' ? undefined : subject;
  const walk = notice?.walk;
  const isWalk = subject === 'walk' || !!walk;
  const save = async (value: (name: string) => string): Promise<void> => {
    const meeting = {
      starts: fromLocalInput(value('starts')),
      minutes: Math.round(Number(value('hours')) * 60),
      place: value('place'),
    };
    const body = { title: value('title'), text: value('text'), walk: isWalk ? meeting : null };
    if (notice) await api.put(`/admin/notices/${notice.id}`, body);
    else await api.post('/admin/notices', body);
    onSaved();
  };
  const titleOfNew = isWalk ? t.planWalk : t.write;
  return (
    <Sheet title={notice ? t.edit : titleOfNew} onClose={onClose}>
      <Form submit={notice ? t.save : t.post} onSubmit={save} codes={t.problems}>
        <Field label={t.heading} name="title" defaultValue={notice?.title} maxLength={120} required />
        {isWalk && (
          <>
            <div class="when-fields">
              <Field
                label={t.starts}
                name="starts"
                type="datetime-local"
                defaultValue={walk ? toLocalInput(walk.starts) : ''}
                required
              />
              <Field
                label={t.hours}
                name="hours"
                type="number"
                min={0.01}
                max={168}
                step="any"
                defaultValue={String(Number(((walk?.minutes ?? 120) / 60).toFixed(2)))}
                required
              />
            </div>
            <Field label={t.place} name="place" defaultValue={walk?.place} maxLength={200} />
          </>
        )}
        <TextArea label={t.text} hint={t.textHint} name="text" defaultValue={notice?.text} maxLength={4000} rows={5} />
        {walk && <p class="muted small">{t.changedWalkHint}</p>}
      </Form>
    </Sheet>
  );
}
