import { type ReactNode, useId } from 'react';

export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  actions?: ReactNode;
  children: (control: ControlProps) => ReactNode;
}

/** A labelled form control. Renders `error` if it is set, and `hint` otherwise. */
export function Field({ label, hint, error, actions, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div className="row justify-between">
        <label htmlFor={id}>{label}</label>
        {actions}
      </div>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': error !== undefined })}
      <p id={`${id}-note`} className={error ? 'hint error' : 'hint'} aria-live="polite">
        {error ?? hint}
      </p>
    </div>
  );
}
