import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Brand } from '../ui/brand.tsx';
import { Field } from '../ui/field.tsx';
import { Notice, ErrorNotice } from '../ui/notices.tsx';

interface SignInProps {
  /** True if the previous session expired or was revoked. False after a sign-out. */
  hasSessionEnded: boolean;
  error: Error | null;
  onSubmit: (apiKey: string) => Promise<void>;
}

export function SignInPage({ hasSessionEnded, error, onSubmit }: SignInProps): ReactNode {
  const [keyInput, setKeyInput] = useState('');
  // Extract the key, because pasted input often includes quotes or a "Bearer" prefix.
  const signIn = useMutation({ mutationFn: () => onSubmit(/pcft_[\w-]+/.exec(keyInput)?.[0] ?? keyInput) });

  return (
    <main className="sign-in">
      <title>Sign in · Trawl</title>
      <Brand />
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate();
        }}
      >
        <div>
          <h1>Sign in</h1>
          <p className="subtitle">Ask the web a question, and get JSON back.</p>
        </div>
        {hasSessionEnded && <Notice tone="warning">Your session has ended: it expired, or its key was revoked.</Notice>}
        <ErrorNotice error={error} />
        <Field label="API key" hint="It is traded for a session cookie, and not kept." error={signIn.error?.message}>
          {(control) => (
            <input
              {...control}
              type="password"
              autoComplete="off"
              placeholder="pcft_live_…"
              autoFocus
              required
              value={keyInput}
              onChange={(event) => setKeyInput(event.target.value)}
            />
          )}
        </Field>
        <button className="button primary" disabled={signIn.isPending}>
          Sign in
        </button>
      </form>
      <p className="small muted">
        No key at hand? <code>trawl start</code> prints the first one and saves it in <code>credentials.json</code>.{' '}
        <code>trawl admin key create</code> makes more.
      </p>
    </main>
  );
}
