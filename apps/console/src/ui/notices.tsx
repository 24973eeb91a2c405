import type { UseQueryResult } from '@tanstack/react-query';
import type { Warning } from '@trawl/contract/jobs';
import type { Permission } from '@trawl/contract/permissions';
import { CircleAlert, CircleCheck, Info, LoaderCircle, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';

const ICONS = { error: CircleAlert, warning: CircleAlert, success: CircleCheck, neutral: Info };

export function Notice({ tone, children }: { tone: keyof typeof ICONS; children: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="error">{error.message}</Notice>;
}

export function WarningNotices({ warnings }: { warnings: Warning[] }): ReactNode {
  return warnings.map(({ path, message }, index) => (
    <Notice key={index} tone="warning">
      <strong>Warning{path && ` at ${path}`}:</strong> {message}
    </Notice>
  ));
}

export function EmptyState({
  icon,
  title,
  children,
}: {
  icon?: ReactNode;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty-state">
      {icon}
      <strong>{title}</strong>
      {children}
    </div>
  );
}

interface ForbiddenProps {
  action: string;
  permission: Permission;
}

export function RequirePermission({ children, ...props }: ForbiddenProps & { children: ReactNode }): ReactNode {
  return useSession().hasPermission(props.permission) ? children : <Forbidden {...props} />;
}

export function Forbidden({ action, permission }: ForbiddenProps): ReactNode {
  return (
    <div className="card">
      <EmptyState icon={<Lock />} title={`This key cannot ${action}`}>
        <p>
          That takes the <code>{permission}</code> permission.
        </p>
      </EmptyState>
    </div>
  );
}

export function Spinner({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spin" /> {children}
    </p>
  );
}

/** Renders a spinner while `query` is pending, then its data. A refetch error renders above the cached data. */
export function QueryBoundary<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.isPending) return <Spinner>Loading</Spinner>;
  return (
    <>
      <ErrorNotice error={query.error} />
      {query.data !== undefined && children(query.data)}
    </>
  );
}
