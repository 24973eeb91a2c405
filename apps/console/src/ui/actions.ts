import { useMutation, type UseMutationOptions, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { ApiError } from '@trawl/client/errors';
import { useRef } from 'react';
import { useNavigate } from 'react-router';
import { useStoredValue } from '../session/tab-storage.ts';
import { useStoredListLocation } from './list-location.ts';

export type Action<Result = unknown, Input = void> = UseMutationResult<Result, Error, Input>;

/** A mutation that ignores `mutate` while it is in flight, and then invalidates the queries under `queryKey`. */
export function useAction<Result, Input = void>(
  queryKey: string[],
  options: Pick<UseMutationOptions<Result, Error, Input>, 'mutationFn' | 'onSuccess'>,
): Action<Result, Input> {
  const queryClient = useQueryClient();
  // `isPending` changes only at the next render, which may come after a second click.
  const isInFlight = useRef(false);
  const mutation = useMutation({
    ...options,
    onSettled() {
      isInFlight.current = false;
      void queryClient.invalidateQueries({ queryKey });
    },
  });
  const mutate = (...args: Parameters<typeof mutation.mutate>): void => {
    if (isInFlight.current) return;
    isInFlight.current = true;
    mutation.mutate(...args);
  };
  return { ...mutation, mutate };
}

/** Deletes resource `id` of the list at `/${listName}`, and navigates to that list. */
export function useDeleteAction(listName: string, id: string, deleteResource: () => Promise<void>): Action {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const listLocation = useStoredListLocation(`/${listName}`);
  return useAction([listName, 'list'], {
    mutationFn: deleteResource,
    async onSuccess() {
      queryClient.removeQueries({ queryKey: [listName, 'list'] });
      await navigate({ pathname: `/${listName}`, search: listLocation?.search }, { replace: true });
      queryClient.removeQueries({ queryKey: [listName, id] });
    },
  });
}

type SendWithKey = <Result>(request: unknown, send: (idempotencyKey: string) => Promise<Result>) => Promise<Result>;

/** Reuses one idempotency key for equal requests until the API answers one, also after a reload. */
export function useIdempotencyKey(name: string): SendWithKey {
  const unanswered = useStoredValue<{ body: string; key: string }>(`unanswered ${name}`);
  return async (request, send) => {
    const body = JSON.stringify(request);
    const previous = unanswered.read();
    // `crypto.randomUUID` is unavailable outside a secure context.
    const key = previous?.body === body ? previous.key : crypto.getRandomValues(new Uint32Array(4)).join('-');
    unanswered.write({ body, key });
    try {
      const result = await send(key);
      unanswered.write(undefined);
      return result;
    } catch (error) {
      // A 429 rejects the retry without revealing whether an earlier attempt was stored.
      if (error instanceof ApiError && error.status < 500 && error.status !== 429) unanswered.write(undefined);
      throw error;
    }
  };
}
