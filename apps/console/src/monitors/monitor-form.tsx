import { useQueryClient } from '@tanstack/react-query';
import {
  type CreateMonitor,
  MIN_TICK_INTERVAL_MINUTES,
  type Monitor,
  MONITOR_DEFAULTS,
} from '@trawl/contract/monitors';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { CopyCurl } from '../form/copy-curl.tsx';
import { DraftForm, useFormState } from '../form/draft-form.tsx';
import { SelectInput, TextInput } from '../form/inputs.tsx';
import { RequestFields, TIMEZONE_LIST_ID } from '../form/request-fields.tsx';
import { useCreateAction } from '../form/use-create-action.ts';
import { useDraft } from '../form/use-draft.ts';
import { useSession } from '../session/session.ts';
import { useAction } from '../ui/actions.ts';
import { RequirePermission } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { buildMonitorUpdate, createMonitorDraft, EMPTY_MONITOR_DRAFT, parseMonitorDraft } from './monitor-draft.ts';
import { MONITORS_LINK, useMonitor } from './queries.ts';
import { describeCron } from './schedule.ts';

const KIND_LABELS = { job: 'A job: one result', crawl: 'A crawl: one result per page' };

export function NewMonitorPage(): ReactNode {
  const { trawl } = useSession();
  const store = useDraft('monitor', EMPTY_MONITOR_DRAFT);
  const createAction = useCreateAction(
    'monitors',
    (request: CreateMonitor, options) => trawl.monitors.create(request, options),
    store.clearDraft,
  );
  const parsed = parseMonitorDraft(store.draft);
  return (
    <Page
      title="New monitor"
      back={MONITORS_LINK}
      subtitle="The first run is the baseline. Later runs report what changed."
    >
      <RequirePermission action="create monitors" permission="trawl.create">
        <div className="columns">
          <DraftForm
            store={store}
            parsed={parsed}
            action={createAction}
            submitLabel="Create monitor"
            extraActions={<CopyCurl route="createMonitor" request={parsed.request} />}
          >
            <MonitorFields />
          </DraftForm>
        </div>
      </RequirePermission>
    </Page>
  );
}

export function EditMonitorPage(): ReactNode {
  const query = useMonitor(useParams().id ?? '');
  return (
    <ResourceBoundary title="Monitor" back={MONITORS_LINK} query={query}>
      {(monitor) => <EditMonitorForm monitor={monitor} />}
    </ResourceBoundary>
  );
}

function EditMonitorForm({ monitor }: { monitor: Monitor }): ReactNode {
  const { trawl } = useSession();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const back = { to: `/monitors/${monitor.id}`, label: 'Monitor' };
  const store = useDraft(`monitor ${monitor.id}`, createMonitorDraft(monitor));

  async function closeForm(): Promise<void> {
    store.clearDraft();
    await navigate(back.to);
  }

  const saveAction = useAction(['monitors', 'list'], {
    mutationFn: (request: CreateMonitor) => trawl.monitors.update(monitor.id, buildMonitorUpdate(monitor, request)),
    onSuccess(updatedMonitor) {
      queryClient.setQueryData(['monitors', monitor.id], updatedMonitor);
      return closeForm();
    },
  });
  return (
    <Page
      title="Edit monitor"
      back={back}
      subtitle="Changing the question, its pages, shape or model makes the next run a new baseline."
    >
      <RequirePermission action="edit monitors" permission="trawl.create">
        <div className="columns">
          <DraftForm
            store={store}
            parsed={parseMonitorDraft(store.draft)}
            action={saveAction}
            submitLabel="Save"
            extraActions={
              <button type="button" className="button" onClick={() => void closeForm()}>
                Discard changes
              </button>
            }
          >
            <MonitorFields />
          </DraftForm>
        </div>
      </RequirePermission>
    </Page>
  );
}

function MonitorFields(): ReactNode {
  const { cron, monitorKind } = useFormState().draft;
  return (
    <>
      <SelectInput name="monitorKind" label="Each run is" options={KIND_LABELS} />
      <RequestFields kind={monitorKind} />
      <fieldset className="stack">
        <legend>Schedule and changes</legend>
        <div className="field-grid">
          <TextInput
            name="cron"
            label="Cron expression"
            hint={
              describeCron(cron) ??
              `Minute, hour, day, month and weekday. Runs are at least ${MIN_TICK_INTERVAL_MINUTES} minutes apart.`
            }
          />
          <TextInput
            name="scheduleTimezone"
            label="Schedule time zone"
            placeholder={MONITOR_DEFAULTS.timezone}
            list={TIMEZONE_LIST_ID}
          />
        </div>
        <div className="field-grid">
          <TextInput
            name="key"
            label="Row key"
            placeholder="Inferred"
            hint="The properties that identify a row, between commas."
          />
          <TextInput
            name="daily_token_budget"
            label="Daily token budget"
            placeholder={MONITOR_DEFAULTS.daily_token_budget.toLocaleString('en')}
            inputMode="numeric"
          />
        </div>
      </fieldset>
    </>
  );
}
