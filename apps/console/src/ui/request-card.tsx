import type { CreateJob } from '@trawl/contract/jobs';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMetadata, formatSchema } from '../form/draft.ts';
import { Card, DescriptionList } from './page.tsx';

/** Approximate capacity of the page heading. A longer description is repeated in the card. */
const MAX_TITLE_CHARS = 80;

interface RequestCardProps {
  request: Omit<CreateJob, 'suggested_urls'>;
  /** The fields that are specific to the resource type. */
  fields: Record<string, ReactNode>;
}

/** Shows what a job, crawl, monitor or plan was asked. */
export function RequestCard({ request, fields }: RequestCardProps): ReactNode {
  const { description, webhook_id: webhookId, reuse_plans: reusesPlans } = request;
  return (
    <Card title="Request">
      <div className="card-body stack">
        <DescriptionList
          fields={{
            Question: description.length > MAX_TITLE_CHARS && description,
            ...fields,
            'Model tier': request.model_tier,
            'Time limit': request.timeout_s && `${request.timeout_s} s`,
            'Token budget': request.token_budget?.toLocaleString('en'),
            'Locale and time zone': [request.locale, request.timezone].filter(Boolean).join(', '),
            Plans: reusesPlans && 'Learned and reused',
            Webhook: webhookId && <Link to={`/webhooks/${webhookId}`}>{webhookId}</Link>,
            Metadata: formatMetadata(request.metadata ?? {}),
          }}
        />
        <details>
          <summary>Schema</summary>
          <pre tabIndex={0}>{formatSchema(request.json_schema)}</pre>
        </details>
      </div>
    </Card>
  );
}
