import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { CreateLink } from '../ui/action-buttons.tsx';
import { Timestamp } from '../ui/format.tsx';
import { EmptyState, RequirePermission } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { ListRow, PagedList } from '../ui/paged-list.tsx';
import { describeRunOutcome, MonitorBadge } from './components.tsx';
import { getMonitorTitle } from './queries.ts';
import { describeSchedule } from './schedule.ts';

export function MonitorListPage(): ReactNode {
  const { trawl } = useSession();
  return (
    <Page title="Monitors" actions={<CreateLink to="/monitors/new">New monitor</CreateLink>}>
      <RequirePermission action="list monitors" permission="trawl.list">
        <div className="card">
          <PagedList
            label="Monitors"
            queryKey={['monitors', 'list']}
            fetchPage={(options) => trawl.monitors.fetchList(options)}
            emptyState={
              <EmptyState icon={<Activity />} title="No monitors yet">
                <p>A monitor runs a job or a crawl on a schedule, and reports what changed.</p>
                <CreateLink to="/monitors/new">Create your first monitor</CreateLink>
              </EmptyState>
            }
            renderItem={(monitor) => (
              <ListRow
                key={monitor.id}
                badge={<MonitorBadge monitor={monitor} />}
                to={`/monitors/${monitor.id}`}
                title={getMonitorTitle(monitor)}
                subtitle={describeSchedule(monitor.schedule)}
              >
                <span>{monitor.last_run ? describeRunOutcome(monitor.last_run) : 'No runs yet'}</span>
                {monitor.last_run && <Timestamp at={monitor.last_run.created_at} />}
              </ListRow>
            )}
          />
        </div>
      </RequirePermission>
    </Page>
  );
}
