import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { useSession } from '../session/session.ts';
import { type Action, useAction, useIdempotencyKey } from '../ui/actions.ts';

/** Creates a resource of the list at `/${listName}`, and navigates to its page if the session has `trawl.read`. */
export function useCreateAction<Resource extends { id: string }, Request>(
  listName: string,
  createResource: (request: Request, options: { idempotencyKey: string }) => Promise<Resource>,
  onCreated?: () => void,
): Action<Resource, Request> {
  const { hasPermission } = useSession();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const sendWithKey = useIdempotencyKey(listName);
  return useAction([listName, 'list'], {
    mutationFn: (request: Request) =>
      sendWithKey(request, (idempotencyKey) => createResource(request, { idempotencyKey })),
    async onSuccess(resource) {
      onCreated?.();
      queryClient.setQueryData([listName, resource.id], resource);
      if (hasPermission('trawl.read')) await navigate(`/${listName}/${resource.id}`);
    },
  });
}
