import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog that is open while mounted. Submitting a nested `<form method="dialog">` closes it. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector('input')?.focus();
    // `close()` restores the previous focus; removing the element does not.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} className={wide ? 'wide' : undefined} aria-labelledby={titleId} onClose={onClose}>
      <div className="card-header">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="button ghost icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      <div className="card-body stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  label: string;
  question: string;
  onConfirm: () => void;
  /** The dialog's warning text. */
  children: ReactNode;
}

export function ConfirmDialog({
  label,
  question,
  onConfirm,
  onClose,
  children,
}: ConfirmProps & { onClose: () => void }): ReactNode {
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{children}</p>
      <div className="row justify-end">
        <button type="button" className="button" onClick={onClose}>
          Keep it
        </button>
        <button
          type="button"
          className="button danger"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {label}
        </button>
      </div>
    </Dialog>
  );
}

/** A button that asks for confirmation of an irreversible action. */
export function ConfirmButton({ icon, ...dialog }: ConfirmProps & { icon: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setIsOpen(true)}>
        {icon} {dialog.label}
      </button>
      {isOpen && <ConfirmDialog {...dialog} onClose={() => setIsOpen(false)} />}
    </>
  );
}
