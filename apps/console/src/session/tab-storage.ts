import { useSession } from './session.ts';

/** A JSON value in `sessionStorage`: it survives a reload, and is deleted on sign-out or when the tab closes. */
export interface StoredValue<T> {
  read(): T | undefined;
  /** Undefined deletes the value. */
  write(value: T | undefined): void;
}

/** Scopes `name` to the session's workspace. */
export function useStoredValue<T>(name: string): StoredValue<T> {
  const key = `${useSession().identity.workspace_id} ${name}`;
  return {
    read: () => (JSON.parse(sessionStorage.getItem(key) ?? 'null') as T | null) ?? undefined,
    write(value) {
      sessionStorage.removeItem(key);
      try {
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The quota is exceeded. The caller's state in memory is unaffected.
      }
    },
  };
}
