import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { Timestamp } from './format.tsx';
import { useStoredListLocation } from './list-location.ts';

export interface BackLink {
  to: string;
  label: string;
}

interface PageProps {
  title: string;
  back?: BackLink;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, back, subtitle, actions, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const listLocation = useStoredListLocation(back?.to ?? '');
  // Client-side routing does not reset focus, so move it to the heading for keyboard and screen-reader users.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  return (
    <div className="stack">
      <title>{`${title} · Trawl`}</title>
      <div className="page-header">
        <div>
          {back && (
            <Link className="back-link" to={{ pathname: back.to, search: listLocation?.search }} state={listLocation}>
              <ChevronLeft /> {back.label}
            </Link>
          )}
          <h1 ref={heading} tabIndex={-1} dir="auto">
            {title}
          </h1>
          {subtitle && <div className="subtitle">{subtitle}</div>}
        </div>
        <div className="row">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function Card({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <div className="card-header">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Renders `stats` as a horizontal description list, with a dash for each null or undefined value. */
export function StatList({ stats }: { stats: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="stat-list card">
      {Object.entries(stats).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Renders `fields` as a vertical description list, without the empty ones. */
export function DescriptionList({ fields }: { fields: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="description-list">
      {Object.entries(fields).map(
        ([label, value]) =>
          Boolean(value) && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function StatusSubtitle({
  badge,
  createdAt,
  id,
}: {
  badge: ReactNode;
  createdAt: string;
  id: string;
}): ReactNode {
  return (
    <>
      <span role="status">{badge}</span>
      <Timestamp at={createdAt} />
      <code>{id}</code>
    </>
  );
}
