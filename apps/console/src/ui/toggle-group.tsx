import type { ReactNode } from 'react';

interface ToggleGroupProps<T extends string> {
  label: string;
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** A single-select group of toggle buttons. */
export function ToggleGroup<T extends string>({ label, options, value, onChange }: ToggleGroupProps<T>): ReactNode {
  return (
    <div className="toggle-group" role="group" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
