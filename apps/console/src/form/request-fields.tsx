import { CRAWL_DEFAULTS } from '@trawl/contract/crawls';
import { type ReactNode, useEffect, useState } from 'react';
import { useIsWebhookDeleted, useWebhooks } from '../webhooks/queries.ts';
import { useFormState } from './draft-form.tsx';
import { CheckboxInput, SelectInput, TextInput } from './inputs.tsx';
import { SchemaField } from './schema-field.tsx';

const TIER_LABELS = { default: 'Default', fast: 'Fast', best: 'Best', none: 'No model' };
export const TIMEZONE_LIST_ID = 'timezones';

const WORDING = {
  job: {
    question: { label: 'What do you want to know?', placeholder: 'Every plan on the pricing page, with its price' },
    urls: {
      hint: 'One URL per line. With none, the agent searches the web.',
      placeholder: 'https://example.com/pricing',
    },
    timeoutLabel: 'Time limit in seconds',
    defaultTokenBudget: "The server's limit",
  },
  crawl: {
    question: { label: 'What do you want from each page?', placeholder: "The product's name and price" },
    urls: { hint: 'One URL per line. The crawl stays on their hosts.', placeholder: 'https://shop.example.com/' },
    timeoutLabel: 'Seconds per page',
    defaultTokenBudget: CRAWL_DEFAULTS.token_budget.toLocaleString('en'),
  },
};

/** The inputs of a job or crawl request. */
export function RequestFields({ kind }: { kind: keyof typeof WORDING }): ReactNode {
  const { draft } = useFormState();
  const { question, urls, timeoutLabel, defaultTokenBudget } = WORDING[kind];
  const hasOptions = Boolean(draft.token_budget || draft.locale || draft.timezone || draft.metadata);
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <>
      <TextInput name="description" rows={2} isProse {...question} />
      <TextInput name="urls" label="Pages to start from" rows={2} inputMode="url" {...urls} />
      {kind === 'crawl' && <DiscoveryFields />}
      <SchemaField />
      <div className="field-grid">
        <SelectInput
          name="model_tier"
          label="Model"
          options={TIER_LABELS}
          hint={draft.model_tier === 'none' && "Only the page's own structured data."}
        />
        <TextInput name="timeout_s" label={timeoutLabel} inputMode="numeric" />
        <WebhookField />
      </div>
      <CheckboxInput name="reuse_plans">Learn a plan, and reuse it without model calls</CheckboxInput>
      <details open={hasOptions || wasOpened} onToggle={({ currentTarget }) => setWasOpened(currentTarget.open)}>
        <summary>More options</summary>
        <div className="stack">
          <div className="field-grid">
            <TextInput name="locale" label="Locale" placeholder="de-DE" />
            <TextInput name="timezone" label="Browser time zone" placeholder="Europe/Berlin" list={TIMEZONE_LIST_ID} />
            <TextInput name="token_budget" label="Token budget" placeholder={defaultTokenBudget} inputMode="numeric" />
          </div>
          <TextInput name="metadata" label="Metadata" rows={1} hint="Your own labels, one key=value a line." />
        </div>
      </details>
      <datalist id={TIMEZONE_LIST_ID}>{TIMEZONE_OPTIONS}</datalist>
    </>
  );
}

const TIMEZONE_OPTIONS = Intl.supportedValuesOf('timeZone').map((name) => <option key={name} value={name} />);

function DiscoveryFields(): ReactNode {
  const { sitemaps, links } = useFormState().draft;
  return (
    <fieldset className="stack">
      <legend>Find more pages</legend>
      <div className="row checkboxes">
        <CheckboxInput name="sitemaps">Read sitemaps</CheckboxInput>
        <CheckboxInput name="links">Follow links</CheckboxInput>
      </div>
      {(sitemaps || links) && (
        <div className="field-grid">
          <TextInput
            name="include"
            label="Extract only these paths"
            rows={1}
            placeholder="/products/**"
            hint="One glob per line. Other pages are scanned for links."
          />
          <TextInput
            name="exclude"
            label="Never fetch these paths"
            rows={1}
            placeholder="/cart/**"
            hint="One glob per line."
          />
        </div>
      )}
      <div className="field-grid">
        <TextInput name="max_pages" label="Page limit" inputMode="numeric" />
        {links && <TextInput name="max_depth" label="Link depth limit" placeholder="None" inputMode="numeric" />}
      </div>
    </fieldset>
  );
}

function WebhookField(): ReactNode {
  const { draft, updateDraft } = useFormState();
  const webhooks = useWebhooks().data ?? [];
  const isDeleted = useIsWebhookDeleted(draft.webhook_id);
  const [wasDeleted, setWasDeleted] = useState(false);
  useEffect(() => {
    if (!isDeleted) return;
    setWasDeleted(true);
    updateDraft({ webhook_id: '' });
  }, [isDeleted]);
  const options = webhooks.map(({ id, url, active }) => [id, active ? url : `${url} (disabled)`] as const);
  return (
    <SelectInput
      name="webhook_id"
      label="Webhook"
      options={{ '': 'None', ...Object.fromEntries(options) }}
      hint={wasDeleted && !draft.webhook_id && 'The webhook that was selected has been deleted.'}
    />
  );
}
