import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, NavLink, Route, Routes } from 'react-router';
import { CrawlListPage } from './crawls/crawl-list-page.tsx';
import { CrawlPage } from './crawls/crawl-page.tsx';
import { NewCrawlPage } from './crawls/new-crawl-page.tsx';
import { PageResultPage } from './crawls/page-result-page.tsx';
import { JobListPage } from './jobs/job-list-page.tsx';
import { JobPage } from './jobs/job-page.tsx';
import { NewJobPage } from './jobs/new-job-page.tsx';
import { EditMonitorPage, NewMonitorPage } from './monitors/monitor-form.tsx';
import { MonitorListPage } from './monitors/monitor-list-page.tsx';
import { MonitorPage } from './monitors/monitor-page.tsx';
import { RunPage } from './monitors/run-page.tsx';
import { PlanListPage } from './plans/plan-list-page.tsx';
import { PlanPage } from './plans/plan-page.tsx';
import { useSession } from './session/session.ts';
import { Brand } from './ui/brand.tsx';
import { EmptyState, ErrorNotice } from './ui/notices.tsx';
import { Page } from './ui/page.tsx';
import { WebhookListPage } from './webhooks/webhook-list-page.tsx';
import { WebhookPage } from './webhooks/webhook-page.tsx';

export function Shell(): ReactNode {
  const { identity, hasPermission, signOut } = useSession();
  const signOutMutation = useMutation({ mutationFn: signOut });
  const canList = hasPermission('trawl.list');
  const canReadJobs = canList || hasPermission('trawl.read');
  const canCreate = hasPermission('trawl.create');

  const sections = [
    { to: '/jobs', label: 'Jobs', isAllowed: canReadJobs },
    { to: '/new', label: 'New job', isAllowed: canCreate && !canReadJobs },
    { to: '/crawls', label: 'Crawls', isAllowed: canList || canCreate },
    { to: '/monitors', label: 'Monitors', isAllowed: canList || canCreate },
    { to: '/plans', label: 'Plans', isAllowed: canList },
    {
      to: '/webhooks',
      label: 'Webhooks',
      isAllowed: hasPermission('trawl.webhook.read') || hasPermission('trawl.webhook.manage'),
    },
  ].filter((section) => section.isAllowed);

  return (
    <>
      <header className="topbar">
        <Link to="/">
          <Brand />
        </Link>
        <nav aria-label="Sections">
          {sections.map(({ to, label }) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
          <a href="/docs" target="_blank" rel="noreferrer">
            API
          </a>
        </nav>
        <span className="workspace" title={`Workspace ${identity.workspace_id}`}>
          {identity.workspace_name}
        </span>
        <button type="button" className="button ghost" onClick={() => signOutMutation.mutate()}>
          <LogOut /> Sign out
        </button>
      </header>
      <main>
        <ErrorNotice error={signOutMutation.error} />
        <Routes>
          <Route index element={<Navigate replace to={sections[0]?.to ?? '/jobs'} />} />
          <Route path="jobs" element={<JobListPage />} />
          <Route path="jobs/:id" element={<JobPage />} />
          <Route path="new" element={<NewJobPage />} />
          <Route path="crawls" element={<CrawlListPage />} />
          <Route path="crawls/new" element={<NewCrawlPage />} />
          <Route path="crawls/:id" element={<CrawlPage />} />
          <Route path="crawls/:id/pages/:pageId" element={<PageResultPage />} />
          <Route path="monitors" element={<MonitorListPage />} />
          <Route path="monitors/new" element={<NewMonitorPage />} />
          <Route path="monitors/:id" element={<MonitorPage />} />
          <Route path="monitors/:id/edit" element={<EditMonitorPage />} />
          <Route path="monitors/:id/runs/:runId" element={<RunPage />} />
          <Route path="plans" element={<PlanListPage />} />
          <Route path="plans/:id" element={<PlanPage />} />
          <Route path="webhooks" element={<WebhookListPage />} />
          <Route path="webhooks/:id" element={<WebhookPage />} />
          <Route
            path="*"
            element={
              <Page title="Not found">
                <EmptyState title="The console has no such page">
                  <Link to="/">Go to the start</Link>
                </EmptyState>
              </Page>
            }
          />
        </Routes>
      </main>
    </>
  );
}
