import type { Trawl } from '@trawl/client/client';
import type { Identity, Permission } from '@trawl/contract/permissions';
import { createContext, use } from 'react';

export interface Session {
  trawl: Trawl;
  identity: Identity;
  hasPermission: (permission: Permission) => boolean;
  signOut: () => Promise<void>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession must be called inside a SessionProvider');
  return session;
}
