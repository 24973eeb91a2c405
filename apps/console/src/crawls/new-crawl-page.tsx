import { CRAWL_DEFAULTS, type CreateCrawl } from '@trawl/contract/crawls';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyCurl } from '../form/copy-curl.tsx';
import { DraftForm } from '../form/draft-form.tsx';
import { EMPTY_DRAFT } from '../form/draft.ts';
import { parseCrawlDraft } from '../form/parse-draft.ts';
import { RequestFields } from '../form/request-fields.tsx';
import { useCreateAction } from '../form/use-create-action.ts';
import { useDraft } from '../form/use-draft.ts';
import { useSession } from '../session/session.ts';
import { RequirePermission } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { CRAWLS_LINK } from './queries.ts';

export function NewCrawlPage(): ReactNode {
  const { trawl } = useSession();
  const store = useDraft('crawl', { ...EMPTY_DRAFT, reuse_plans: CRAWL_DEFAULTS.reuse_plans });
  const createAction = useCreateAction(
    'crawls',
    (request: CreateCrawl, options) => trawl.crawls.create(request, options),
    store.clearDraft,
  );
  const parsed = parseCrawlDraft(store.draft);
  return (
    <Page title="New crawl" back={CRAWLS_LINK} subtitle="Describe the result of one page. Trawl asks it of every page.">
      <RequirePermission action="create crawls" permission="trawl.create">
        <div className="columns">
          <DraftForm
            store={store}
            parsed={parsed}
            action={createAction}
            submitLabel={
              <>
                <Play /> Start crawl
              </>
            }
            extraActions={<CopyCurl route="createCrawl" request={parsed.request} />}
          >
            <RequestFields kind="crawl" />
          </DraftForm>
        </div>
      </RequirePermission>
    </Page>
  );
}
