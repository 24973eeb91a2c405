import type { Permission } from '@trawl/contract/permissions';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '../session/session.ts';
import type { Action } from './actions.ts';
import { ConfirmButton } from './dialog.tsx';

interface ActionButtonProps {
  permission: Permission;
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}

/** Renders nothing if the session lacks `permission`. */
export function ActionButton({ permission, ...button }: ActionButtonProps): ReactNode {
  return useSession().hasPermission(permission) && <button type="button" className="button" {...button} />;
}

export function CreateLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    useSession().hasPermission('trawl.create') && (
      <Link className="button primary" to={to}>
        <Plus /> {children}
      </Link>
    )
  );
}

/** `children` is the confirmation dialog's warning text. */
export function DeleteButton({
  noun,
  action,
  children,
}: {
  noun: string;
  action: Action;
  children: ReactNode;
}): ReactNode {
  return (
    useSession().hasPermission('trawl.delete') && (
      <ConfirmButton
        icon={<Trash2 />}
        label="Delete"
        question={`Delete this ${noun}?`}
        onConfirm={() => action.mutate()}
      >
        {children}
      </ConfirmButton>
    )
  );
}
