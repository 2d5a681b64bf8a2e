import type { VNode } from 'preact';
import { noteText } from '../app/Banners';
import { inbox } from '../app/inbox';
import { account as t } from '../i18n/texts';
import { Card } from '../ui';

export function NotesCard(): VNode {
  const { notes } = inbox.value;
  return (
    <Card title={t.notes}>
      <p class="muted small">{notes.length > 0 ? t.notesHint : `${t.noNotes} ${t.notesHint}`}</p>
      <ul class="list small" hidden={notes.length === 0}>
        {notes.map((note) => (
          <li key={note.id}>{noteText(note)}</li>
        ))}
      </ul>
    </Card>
  );
}
