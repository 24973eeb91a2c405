import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyCurl } from '../form/copy-curl.tsx';
import { DraftForm } from '../form/draft-form.tsx';
import { parseJobDraft } from '../form/parse-draft.ts';
import { RequestFields } from '../form/request-fields.tsx';
import { RequirePermission } from '../ui/notices.tsx';
import { Card, Page } from '../ui/page.tsx';
import { EXAMPLES } from './examples.ts';
import { useCreateJob, useJobDraft } from './queries.ts';

export function NewJobPage(): ReactNode {
  const store = useJobDraft();
  const createAction = useCreateJob(store.clearDraft);
  const parsed = parseJobDraft(store.draft);
  return (
    <Page title="New job" subtitle="Say what you want and what shape it should have. Trawl reads the pages.">
      <RequirePermission action="create jobs" permission="trawl.create">
        <div className="columns">
          <DraftForm
            store={store}
            parsed={parsed}
            action={createAction}
            submitLabel={
              <>
                <Play /> Run job
              </>
            }
            extraActions={<CopyCurl route="createJob" request={parsed.request} />}
          >
            <RequestFields kind="job" />
          </DraftForm>
          <Card title="Start from an example">
            <ul className="examples">
              {EXAMPLES.map((example) => (
                <li key={example.title}>
                  <button
                    type="button"
                    onClick={() => {
                      store.replaceDraft(example.draft);
                      document.querySelector('textarea')?.focus();
                    }}
                  >
                    <strong>{example.title}</strong>
                    <span className="small muted">{example.description}</span>
                  </button>
                </li>
              ))}
            </ul>
          </Card>
        </div>
      </RequirePermission>
    </Page>
  );
}
