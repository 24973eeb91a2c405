import { Undo2 } from 'lucide-react';
import { createContext, type ReactNode, use, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSession } from '../session/session.ts';
import type { Action } from '../ui/actions.ts';
import { ErrorNotice, Notice } from '../ui/notices.tsx';
import type { DraftErrors, ParsedDraft } from './parse-draft.ts';
import type { DraftStore } from './use-draft.ts';

interface FormState extends Pick<DraftStore, 'draft' | 'updateDraft'> {
  errors: DraftErrors;
  /** Errors are shown only after the first submission. */
  isSubmitted: boolean;
}

const FormContext = createContext<FormState | null>(null);

export function useFormState(): FormState {
  const state = use(FormContext);
  if (!state) throw new Error('useFormState must be called inside a DraftForm');
  return state;
}

interface DraftFormProps<Request> {
  store: DraftStore;
  parsed: ParsedDraft<Request>;
  action: Action<{ id: string }, Request>;
  submitLabel: ReactNode;
  /** Rendered beside the submit button. */
  extraActions?: ReactNode;
  children: ReactNode;
}

export function DraftForm<Request>(props: DraftFormProps<Request>): ReactNode {
  const { store, parsed, action, submitLabel, extraActions, children } = props;
  const { hasPermission } = useSession();
  const form = useRef<HTMLFormElement>(null);
  const [isSubmitted, setIsSubmitted] = useState(false);

  function submitForm(event: { preventDefault(): void }): void {
    event.preventDefault();
    flushSync(() => setIsSubmitted(!parsed.request));
    if (parsed.request) return action.mutate(parsed.request);
    const invalidInput = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalidInput?.closest('details')?.setAttribute('open', '');
    invalidInput?.focus();
  }

  return (
    <form
      ref={form}
      className="card card-body stack"
      noValidate
      onSubmit={submitForm}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submitForm(event)}
    >
      {store.restoreDraft && (
        <div className="row justify-between replaced-draft" role="status">
          The draft that you had written is kept.
          <button type="button" className="button" onClick={store.restoreDraft}>
            <Undo2 /> Restore my draft
          </button>
        </div>
      )}
      <FormContext value={{ ...store, errors: parsed.errors, isSubmitted }}>{children}</FormContext>
      <div className="submit-bar stack">
        <ErrorNotice error={action.error} />
        {action.data && !hasPermission('trawl.read') && (
          <Notice tone="success">
            Created <code>{action.data.id}</code>. Following it takes the <code>trawl.read</code> permission.
          </Notice>
        )}
        <div className="row">
          <button className="button primary" aria-disabled={action.isPending}>
            {submitLabel}
          </button>
          {extraActions}
        </div>
      </div>
    </form>
  );
}
