import { ENDPOINTS } from '@trawl/contract/endpoints';
import type { ReactNode } from 'react';
import { buildCurlCommand } from '../jobs/request.ts';
import { useSession } from '../session/session.ts';
import { CopyButton } from '../ui/copy-button.tsx';

export function CopyCurl({
  route,
  request,
}: {
  route: keyof typeof ENDPOINTS;
  request: object | undefined;
}): ReactNode {
  const { identity } = useSession();
  const url = location.origin + ENDPOINTS[route].path.replace(':workspace_id', identity.workspace_id);
  return request && <CopyButton label="Copy as curl" getText={() => buildCurlCommand(url, request)} />;
}
