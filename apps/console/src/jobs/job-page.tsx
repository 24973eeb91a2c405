import type { Job } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { Step } from '@trawl/contract/trace';
import { Ban, Pencil, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { CopyCurl } from '../form/copy-curl.tsx';
import { createDraft } from '../form/draft.ts';
import { ResultCard } from '../result/result-card.tsx';
import { useSession } from '../session/session.ts';
import { ActionButton, DeleteButton } from '../ui/action-buttons.tsx';
import { useAction, useDeleteAction } from '../ui/actions.ts';
import { StatusBadge } from '../ui/badge.tsx';
import { ElapsedTime } from '../ui/format.tsx';
import { ErrorNotice, Notice, WarningNotices } from '../ui/notices.tsx';
import { Card, Page, StatList, StatusSubtitle } from '../ui/page.tsx';
import { RequestCard } from '../ui/request-card.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { UrlList } from '../ui/url-list.tsx';
import { getUsageStats, METHOD_LABELS } from '../ui/usage.ts';
import { useIsWebhookDeleted } from '../webhooks/queries.ts';
import { useCreateJob, useDroppedWebhookJobId, useJob, useJobDraft, useSteps } from './queries.ts';
import { buildJobRequest } from './request.ts';
import { StepsCard } from './steps-card.tsx';

const BACK_LINK = { to: '/jobs', label: 'Jobs' };

export function JobPage(): ReactNode {
  const query = useJob(useParams().id ?? '');
  return (
    <ResourceBoundary title="Job" back={BACK_LINK} query={query}>
      {(job) => <LoadedJob job={job} refetchError={query.error} />}
    </ResourceBoundary>
  );
}

function LoadedJob({ job, refetchError }: { job: Job; refetchError: Error | null }): ReactNode {
  const { trawl } = useSession();
  const navigate = useNavigate();
  const { id, usage, sources, suggested_urls: seedUrls } = job;
  const stepsQuery = useSteps(job);
  const { replaceDraft } = useJobDraft();
  const cancelAction = useAction(['jobs', id], { mutationFn: () => trawl.jobs.cancel(id) });
  const rerunAction = useCreateJob();
  const deleteAction = useDeleteAction('jobs', id, () => trawl.jobs.delete(id));
  const isWebhookDeleted = useIsWebhookDeleted(job.webhook_id);
  const wasWebhookDropped = useDroppedWebhookJobId().read() === id;
  const isFinished = isTerminal(job.status);
  const request = buildJobRequest(job);

  function editCopy(): void {
    replaceDraft(createDraft(request));
    void navigate('/new');
  }

  const actions = (
    <>
      <CopyCurl route="createJob" request={isWebhookDeleted ? { ...request, webhook_id: undefined } : request} />
      <ActionButton permission="trawl.create" onClick={editCopy}>
        <Pencil /> Edit a copy
      </ActionButton>
      <ActionButton permission="trawl.create" disabled={!isFinished} onClick={() => rerunAction.mutate(request)}>
        <RotateCw /> Run again
      </ActionButton>
      {isFinished ? (
        <DeleteButton noun="job" action={deleteAction}>
          Its result, steps, evidence and webhook deliveries are deleted permanently.
        </DeleteButton>
      ) : (
        <ActionButton permission="trawl.cancel" onClick={() => cancelAction.mutate()}>
          <Ban /> Cancel job
        </ActionButton>
      )}
    </>
  );
  const subtitle = <StatusSubtitle badge={<StatusBadge status={job.status} />} createdAt={job.created_at} id={id} />;

  return (
    <Page title={job.description} back={BACK_LINK} subtitle={subtitle} actions={actions}>
      <ErrorNotice error={rerunAction.error ?? cancelAction.error ?? deleteAction.error ?? refetchError} />
      {job.status === 'failed' && <FailureNotice error={job.error ?? ''} steps={stepsQuery.data ?? []} />}
      {job.status === 'cancelled' && <Notice tone="neutral">The job was cancelled before it had a result.</Notice>}
      {wasWebhookDropped && (
        <Notice tone="neutral">This job has no webhook, because the one it named was deleted.</Notice>
      )}
      <WarningNotices warnings={job.warnings} />
      <StatList
        stats={{
          Waited: <ElapsedTime from={job.enqueued_at} to={job.started_at ?? job.completed_at} />,
          Ran: job.started_at && <ElapsedTime from={job.started_at} to={job.completed_at} />,
          Method: usage && METHOD_LABELS[usage.method],
          Pages: usage?.pages.toLocaleString('en'),
          ...getUsageStats(usage),
        }}
      />
      {job.result && (
        <ResultCard
          result={job.result}
          source={{
            id,
            method: usage?.method,
            unfoundCount: job.unfound ?? 0,
            listEvidence: (filter) => trawl.jobs.evidence(id, filter),
          }}
        />
      )}
      <div className="columns">
        <StepsCard job={job} query={stepsQuery} />
        <div className="stack">
          {sources && sources.length > 0 && (
            <Card title="Sources" actions={<span className="muted">{sources.length.toLocaleString('en')}</span>}>
              <div className="card-body">
                <UrlList urls={sources} />
              </div>
            </Card>
          )}
          <RequestCard
            request={job}
            fields={{ 'Started from': seedUrls.length > 0 ? <UrlList urls={seedUrls} /> : 'A web search' }}
          />
        </div>
      </div>
    </Page>
  );
}

/** Most errors are fixed strings. The `fail` step's summary continues `error` with the specific reason. */
function FailureNotice({ error, steps }: { error: string; steps: Step[] }): ReactNode {
  const prefix = `${error}: `;
  const failStep = steps.findLast(({ action, summary }) => action === 'fail' && summary.startsWith(prefix));
  return (
    <Notice tone="error">
      <strong>The job failed:</strong> {error}
      {failStep && (
        <p dir="auto">
          <strong>Reason:</strong> {failStep.summary.slice(prefix.length)}
        </p>
      )}
    </Notice>
  );
}
