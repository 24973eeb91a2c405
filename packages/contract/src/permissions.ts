import { z } from 'zod';

export const Permission = z.enum([
  'trawl.create',
  'trawl.read',
  'trawl.list',
  'trawl.cancel',
  'trawl.delete',
  'trawl.webhook.read',
  'trawl.webhook.manage',
]);
export type Permission = z.infer<typeof Permission>;

export const ROLES = {
  owner: Permission.options,
  member: ['trawl.read', 'trawl.list', 'trawl.webhook.read'],
} as const satisfies Record<string, readonly Permission[]>;
export type Role = keyof typeof ROLES;

/** The workspace and permissions of a credential. */
export const Identity = z.object({
  workspace_id: z.uuid(),
  workspace_name: z.string(),
  permissions: z.array(Permission),
});
export type Identity = z.infer<typeof Identity>;
