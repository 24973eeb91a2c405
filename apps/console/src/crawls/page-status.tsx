import type { CrawlPage, CrawlPageStatus } from '@trawl/contract/crawls';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../ui/badge.tsx';
import { METHOD_LABELS } from '../ui/usage.ts';

export const PAGE_STATUSES: Record<CrawlPageStatus, { label: string; tone: Tone }> = {
  succeeded: { label: 'Succeeded', tone: 'success' },
  skipped: { label: 'Skipped', tone: 'neutral' },
  failed: { label: 'Failed', tone: 'error' },
  pending: { label: 'Pending', tone: 'neutral' },
};

export function getMethodLabel({ method }: CrawlPage): string | undefined {
  return method ? METHOD_LABELS[method] : undefined;
}

export function PageStatusBadge({ status }: { status: CrawlPageStatus }): ReactNode {
  return <Badge tone={PAGE_STATUSES[status].tone}>{PAGE_STATUSES[status].label}</Badge>;
}
