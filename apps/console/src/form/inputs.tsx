import type { ChangeEvent, InputHTMLAttributes, ReactNode } from 'react';
import { type ControlProps, Field } from '../ui/field.tsx';
import { useFormState } from './draft-form.tsx';
import type { Draft } from './draft.ts';

type InputName<Value> = { [Name in keyof Draft]: Draft[Name] extends Value ? Name : never }[keyof Draft];

interface InputProps {
  name: InputName<string>;
  label: string;
  hint?: ReactNode;
}

interface BoundControlProps extends ControlProps {
  name: string;
  value: string;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** A `Field` whose control edits the draft's input `name`. */
function DraftField({
  name,
  children,
  ...field
}: InputProps & { children: (control: BoundControlProps) => ReactNode }): ReactNode {
  const { draft, updateDraft, errors, isSubmitted } = useFormState();
  return (
    <Field {...field} error={isSubmitted ? errors[name]?.message : undefined}>
      {(control) =>
        children({
          ...control,
          name,
          value: draft[name],
          onChange: ({ target }) => updateDraft({ [name]: target.value }),
        })
      }
    </Field>
  );
}

interface TextInputProps
  extends InputProps, Pick<InputHTMLAttributes<HTMLElement>, 'placeholder' | 'inputMode' | 'list'> {
  /** The minimum height of a multi-line input. */
  rows?: 1 | 2;
  isProse?: boolean;
}

export function TextInput({ name, label, hint, rows, isProse, ...attributes }: TextInputProps): ReactNode {
  const Control = rows ? 'textarea' : 'input';
  return (
    <DraftField name={name} label={label} hint={hint}>
      {(control) => (
        <Control
          {...control}
          {...attributes}
          {...(!isProse && { spellCheck: false, autoCapitalize: 'off' })}
          rows={rows}
          className={rows === 1 ? 'single-line' : undefined}
        />
      )}
    </DraftField>
  );
}

/** `options` maps each value to its label. A current value that it lacks is offered too. */
export function SelectInput({ options, ...field }: InputProps & { options: Record<string, string> }): ReactNode {
  return (
    <DraftField {...field}>
      {(control) => (
        <select {...control}>
          {Object.entries(options).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
          {!Object.hasOwn(options, control.value) && <option>{control.value}</option>}
        </select>
      )}
    </DraftField>
  );
}

export function CheckboxInput({ name, children }: { name: InputName<boolean>; children: ReactNode }): ReactNode {
  const { draft, updateDraft } = useFormState();
  return (
    <label className="checkbox-label">
      <input
        type="checkbox"
        name={name}
        checked={draft[name]}
        onChange={({ target }) => updateDraft({ [name]: target.checked })}
      />
      {children}
    </label>
  );
}
