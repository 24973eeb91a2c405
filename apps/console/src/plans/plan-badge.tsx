import type { PlanStatus } from '@trawl/contract/plans';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';

const BADGES: Record<PlanStatus, ReactNode> = {
  learning: <Badge tone="neutral">Learning</Badge>,
  active: <Badge tone="success">Active</Badge>,
  suspended: <Badge tone="warning">Suspended</Badge>,
};

export function PlanBadge({ status }: { status: PlanStatus }): ReactNode {
  return BADGES[status];
}
