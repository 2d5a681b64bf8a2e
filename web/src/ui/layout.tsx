import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { ui as t } from '../i18n/texts';

interface PageProps {
  title: string;
  lead?: string;
  /** The path of the page above this one. */
  back?: string;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A scrolling page under a heading. A page that fills the screen uses `<div class="fill">` instead. */
export function Page({ title, lead, back, wide, children }: PageProps): VNode {
  return (
    <div class={wide ? 'page wide' : 'page'}>
      <header>
        {back && (
          <a class="back" href={`#${back}`}>
            <ArrowLeft size={18} aria-hidden="true" /> {t.back}
          </a>
        )}
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** One figure of a `<dl class="stats">`. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A table's headings: first those of its columns of words, then those of its columns of figures. */
export function TableHead({ words, figures }: { words: readonly string[]; figures: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {[...words, ...figures].map((heading, index) => (
          <th key={heading} scope="col" class={index < words.length ? undefined : 'numeric'}>
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
