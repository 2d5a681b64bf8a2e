import type { VNode } from 'preact';
import { dateAndTime } from '../i18n/format';
import { organiser as t } from '../i18n/texts';
import { CopyField, Sheet } from '../ui';
import { QrCode } from '../ui/QrCode';

interface LinkSheetProps {
  title: string;
  link: string;
  expires: number;
  onClose: () => void;
}

/** A one-time link, to copy or to hold out for scanning. */
export function LinkSheet({ title, link, expires, onClose }: LinkSheetProps): VNode {
  return (
    <Sheet title={title} onClose={onClose}>
      <QrCode text={link} label={t.qr} />
      <CopyField label={t.link} value={link} />
      <p class="muted small">{t.shownOnce(dateAndTime(expires))}</p>
    </Sheet>
  );
}
