import type { VNode } from 'preact';

/** What the keyboard does: each row is the keys, and then their effect. */
export function KeyList({ rows, class: name }: { rows: readonly (readonly string[])[]; class: string }): VNode {
  return (
    <dl class={`${name} small`}>
      {rows.map(([keys, text]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
