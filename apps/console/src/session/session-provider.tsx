import { MutationCache, QueryCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { Trawl } from '@trawl/client/client';
import { ApiError } from '@trawl/client/errors';
import type { Identity } from '@trawl/contract/permissions';
import { type ReactNode, useState } from 'react';
import { type Session, SessionContext } from './session.ts';
import { SignInPage } from './sign-in-page.tsx';

const IDENTITY_QUERY_KEY = ['identity'];
/** Maximum delay before an idle page detects that its API key was revoked. */
const IDENTITY_REFETCH_MS = 10_000;

/** Renders `children` if there is a session, and the sign-in page otherwise. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const [trawl] = useState(() => new Trawl({ url: location.origin, retries: 2 }));
  const [hasSessionEnded, setHasSessionEnded] = useState(false);
  const [queryClient] = useState(() => {
    function onError(error: Error): void {
      if (!isUnauthenticated(error) || !client.getQueryData(IDENTITY_QUERY_KEY)) return;
      setHasSessionEnded(true);
      setIdentity(client, null);
    }
    const client: QueryClient = new QueryClient({
      queryCache: new QueryCache({ onError }),
      mutationCache: new MutationCache({ onError }),
      // The SDK already retries. `networkMode` is `always` because localhost is reachable while the browser is offline.
      defaultOptions: {
        queries: { retry: false, networkMode: 'always', gcTime: 60_000 },
        mutations: { networkMode: 'always', gcTime: 0 },
      },
    });
    return client;
  });

  const identityQuery = useQuery<Identity | null>(
    {
      queryKey: IDENTITY_QUERY_KEY,
      queryFn: ({ signal }) => trawl.me({ signal }),
      enabled: ({ state }) => Boolean(state.data) || (state.data === undefined && !state.errorUpdateCount),
      refetchInterval: IDENTITY_REFETCH_MS,
    },
    queryClient,
  );
  const identity = identityQuery.data;

  async function createSession(apiKey: string): Promise<void> {
    await new Trawl({ url: location.origin, apiKey }).session.create();
    const newIdentity = await trawl.me().catch((error: Error) => {
      if (!isUnauthenticated(error)) throw error;
      throw new Error(
        'The key is good, but this browser did not keep the session cookie. Allow cookies for this site.',
      );
    });
    setHasSessionEnded(false);
    setIdentity(queryClient, newIdentity);
  }

  const session: Session | null | undefined = identity && {
    trawl,
    identity,
    hasPermission: (permission) => identity.permissions.includes(permission),
    async signOut() {
      await trawl.session.delete();
      sessionStorage.clear();
      setIdentity(queryClient, null);
    },
  };

  if (identityQuery.isPending) return null;
  const identityError = identityQuery.error && !isUnauthenticated(identityQuery.error) ? identityQuery.error : null;
  return (
    <QueryClientProvider client={queryClient}>
      {session ? (
        // `key` remounts the subtree if another tab replaces the shared cookie by signing in to a different workspace.
        <SessionContext key={session.identity.workspace_id} value={session}>
          {children}
        </SessionContext>
      ) : (
        <SignInPage hasSessionEnded={hasSessionEnded} error={identityError} onSubmit={createSession} />
      )}
    </QueryClientProvider>
  );
}

/** Sets the identity and removes all queries cached for the previous one. */
function setIdentity(queryClient: QueryClient, identity: Identity | null): void {
  void queryClient.cancelQueries();
  queryClient.setQueryData(IDENTITY_QUERY_KEY, identity);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== IDENTITY_QUERY_KEY[0] });
}

function isUnauthenticated(error: Error): boolean {
  return error instanceof ApiError && error.code === 'UNAUTHENTICATED';
}
