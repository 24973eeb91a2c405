import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

const CONFIRMATION_MS = 2000;

export function CopyButton({ label, getText }: { label: string; getText: () => string }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(() => setIsCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <button type="button" className="button" onClick={() => void copy(getText()).then(setIsCopied)}>
      {isCopied ? <Check /> : <Copy />} {label}
      <span className="visually-hidden" role="status">
        {isCopied && 'Copied'}
      </span>
    </button>
  );
}
