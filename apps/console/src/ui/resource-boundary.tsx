import type { UseQueryResult } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { ErrorNotice, Forbidden, Spinner } from './notices.tsx';
import { type BackLink, Page } from './page.tsx';

interface ResourceBoundaryProps<Resource> {
  /** The capitalized name of the resource type. */
  title: string;
  back: BackLink;
  /** Disabled if the session lacks `trawl.read`. */
  query: UseQueryResult<Resource>;
  children: (resource: Resource) => ReactNode;
}

/** Renders the page of one resource once it has loaded, and otherwise a spinner or the error. */
export function ResourceBoundary<Resource extends { id: string }>(props: ResourceBoundaryProps<Resource>): ReactNode {
  const { title, back, query, children } = props;
  if (query.data) return <Fragment key={query.data.id}>{children(query.data)}</Fragment>;
  const noun = title.toLowerCase();
  if (query.isLoading) return <Spinner>Loading the {noun}</Spinner>;
  return (
    <Page title={title} back={back}>
      {query.error ? (
        <ErrorNotice error={query.error} />
      ) : (
        <Forbidden action={`read ${noun}s`} permission="trawl.read" />
      )}
    </Page>
  );
}
