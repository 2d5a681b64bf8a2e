import { CalendarPlus, Clock, MapPin } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { apiUrl } from '../api/client';
import type { Meeting, Notice } from '../api/types';
import { serverNow } from '../app/session';
import { locale } from '../i18n/locale';
import { date, dateAndTime, duration } from '../i18n/format';
import { notices as t } from '../i18n/texts';

export function isOver({ starts, minutes }: Meeting): boolean {
  return starts + minutes * 60 < serverNow();
}

/** The day of a walk, as a leaf of a tear-off calendar. */
function Leaf({ time }: { time: number }): VNode {
  const day = new Date(time * 1000);
  return (
    <span class="leaf" aria-hidden="true">
      <span>{day.toLocaleDateString(locale.value, { month: 'short' })}</span>
      <strong>{day.getDate()}</strong>
    </span>
  );
}

interface NoticeCardProps {
  notice: Notice;
  isNew: boolean;
  /** The organiser's buttons. */
  children?: ComponentChildren;
}

export function NoticeCard({ notice, isNew, children }: NoticeCardProps): VNode {
  const { id, title, text, walk, posted, changed } = notice;
  return (
    <article class="card pinned">
      <header>
        {walk && <Leaf time={walk.starts} />}
        <div>
          <h3 dir="auto">{title}</h3>
          <p class="muted small">
            {isNew && <span class="badge good">{changed ? t.changed : t.new}</span>}{' '}
            {changed ? t.changedOn(date(changed)) : t.postedOn(date(posted))}
          </p>
        </div>
      </header>
      {walk && (
        <div>
          <p class="detail">
            <Clock size={18} aria-hidden="true" /> {dateAndTime(walk.starts)} · {duration(walk.minutes * 60)}
          </p>
          {walk.place && (
            <p class="detail">
              <MapPin size={18} aria-hidden="true" /> <bdi>{walk.place}</bdi>
            </p>
          )}
        </div>
      )}
      {text && (
        <p class="as-typed" dir="auto">
          {text}
        </p>
      )}
      <div class="row">
        {walk && !isOver(walk) && (
          <a class="button small" href={apiUrl(`/notices/${id}/calendar.ics`)} download>
            <CalendarPlus size={18} aria-hidden="true" /> {t.addToCalendar}
          </a>
        )}
        {children}
      </div>
    </article>
  );
}
