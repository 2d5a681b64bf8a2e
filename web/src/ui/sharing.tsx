import { Check, Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ui as t } from '../i18n/texts';
import { Button } from './Button';
import { Field } from './fields';
import { toast } from './toasts';

/** A link or a token to take elsewhere. */
export function CopyField({ label, value }: { label: string; value: string }): VNode {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      toast(t.copyByHand);
    }
  };
  return (
    <div class="copy-field">
      <Field label={label} value={value} readOnly onFocus={(event) => event.currentTarget.select()} />
      <Button icon={copied === value ? Check : Copy} onClick={() => void copy()}>
        {copied === value ? t.copied : t.copy}
      </Button>
    </div>
  );
}

/** Hands the browser a file to save. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
