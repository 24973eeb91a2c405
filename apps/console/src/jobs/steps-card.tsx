import type { UseQueryResult } from '@tanstack/react-query';
import type { Job } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { Step } from '@trawl/contract/trace';
import {
  CircleAlert,
  Eye,
  Flag,
  Footprints,
  Globe,
  type LucideIcon,
  MousePointerClick,
  Rows3,
  Search,
  TextSearch,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { formatDuration } from '../ui/format.tsx';
import { EmptyState, ErrorNotice, Spinner } from '../ui/notices.tsx';
import { Card } from '../ui/page.tsx';

const ICONS = new Map<string, LucideIcon>([
  ['open', Globe],
  ['search', Search],
  ['act', MousePointerClick],
  ['read', Eye],
  ['collect', Rows3],
  ['find', TextSearch],
  ['finish', Flag],
  ['fail', CircleAlert],
]);

export function StepsCard({ job, query }: { job: Job; query: UseQueryResult<Step[]> }): ReactNode {
  const { data: steps = [], error, isSuccess } = query;
  const [selectedStep, setSelectedStep] = useState<Step>();
  const startedAt = Date.parse(job.started_at ?? job.created_at);

  return (
    <Card title="Steps">
      <ErrorNotice error={error} />
      <ol className="steps" aria-live="polite">
        {steps
          .filter((step, index) => !(isListProgress(step) && isListProgress(steps[index + 1])))
          .map((step) => {
            const Icon = ICONS.get(step.action) ?? Footprints;
            return (
              <li key={step.seq} className={step.action === 'fail' ? 'tone-error' : undefined}>
                <Icon />
                <div>
                  <p>{step.summary}</p>
                  <p className="small muted">at {formatDuration(Date.parse(step.at) - startedAt)}</p>
                </div>
                {(step.view ?? step.input) !== null && (
                  <button type="button" className="button ghost" onClick={() => setSelectedStep(step)}>
                    {step.view === null ? 'Details' : 'What it saw'}
                  </button>
                )}
              </li>
            );
          })}
      </ol>
      {!isTerminal(job.status) && <Spinner>{job.status === 'queued' ? 'Waiting for a worker' : 'Working'}</Spinner>}
      {isTerminal(job.status) && isSuccess && steps.length === 0 && (
        <EmptyState title="No steps">
          <p>The job ended before it took one, or its trace has been pruned.</p>
        </EmptyState>
      )}
      {selectedStep && <StepDialog step={selectedStep} onClose={() => setSelectedStep(undefined)} />}
    </Card>
  );
}

/** Each such step supersedes the previous one. */
function isListProgress(step: Step | undefined): boolean {
  return step?.action === 'progress' && step.summary.startsWith('collect ');
}

function StepDialog({ step, onClose }: { step: Step; onClose: () => void }): ReactNode {
  const sections = {
    'What the agent saw': step.view,
    'What it had asked for': step.input && JSON.stringify(step.input, null, 2),
  };
  return (
    <Dialog wide title={step.summary} onClose={onClose}>
      {step.url && (
        <p>
          <ExternalLink url={step.url} />
        </p>
      )}
      {Object.entries(sections).map(
        ([title, text]) =>
          text && (
            <div key={title} className="field">
              <h3>{title}</h3>
              <pre tabIndex={0}>{text}</pre>
            </div>
          ),
      )}
    </Dialog>
  );
}
