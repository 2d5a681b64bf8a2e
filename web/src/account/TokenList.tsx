import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { Token } from '../api/types';
import { dateAndTime } from '../i18n/format';
import { account as t } from '../i18n/texts';
import { Button, ErrorNotice } from '../ui';

export type NewToken = Token & { token: string };

export function TokenList({ tokens, onRevoked }: { tokens: readonly Token[]; onRevoked: (id: number) => void }): VNode {
  const action = useAction();
  // A revoked token keeps its row, so that the next one's button does not move under the finger.
  const [revoked, setRevoked] = useState<readonly Token[]>([]);
  const isSame = (a: Token, b: Token): boolean => a.id === b.id && a.created === b.created;
  const standing = tokens.filter((token) => !revoked.some((gone) => isSame(gone, token)));
  const rows = [...revoked, ...standing].sort((a, b) => a.id - b.id);
  const revoke = async (token: Token): Promise<void> => {
    await api.delete(`/me/tokens/${token.id}`);
    setRevoked([...revoked, token]);
    onRevoked(token.id);
  };
  return (
    <>
      <ul class="list" hidden={rows.length === 0}>
        {rows.map((token) => (
          <li key={`${token.id} ${token.created}`} class="row spread">
            <div>
              <strong>{token.label || t.unnamed}</strong>
              <p class="muted small">{t.made(dateAndTime(token.created))}</p>
              <p class="muted small">{token.used ? t.lastUsed(dateAndTime(token.used)) : t.noUse}</p>
            </div>
            {revoked.includes(token) ? (
              <span class="badge">{t.revoked}</span>
            ) : (
              <Button kind="danger" size="small" busy={action.busy} onClick={() => action.run(() => revoke(token))}>
                {t.revoke}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={action.error} />
    </>
  );
}
