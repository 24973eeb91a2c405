import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { ToggleGroup } from '../ui/toggle-group.tsx';
import { useFormState } from './draft-form.tsx';
import { type Draft, formatSchema } from './draft.ts';
import { convertSchemaToFields } from './field-list.ts';
import { CheckboxInput } from './inputs.tsx';
import { buildSchema } from './parse-draft.ts';
import { SchemaError } from './parse-schema.ts';
import { SchemaEditor } from './schema-editor.tsx';

const SCHEMA_MODES = { fields: 'Fields', schema: 'JSON Schema' };

/** Input for the result schema, as either a field list or a JSON Schema. Switching converts one to the other. */
export function SchemaField(): ReactNode {
  const { draft, updateDraft, errors, isSubmitted } = useFormState();
  const [isConfirmingDiscard, setIsConfirmingDiscard] = useState(false);
  const hasSchemaText = draft.schemaMode === 'schema' && draft.schema.trim() !== '';
  const error = isSubmitted || hasSchemaText ? errors.schema : undefined;

  function selectMode(schemaMode: Draft['schemaMode']): void {
    if (schemaMode === draft.schemaMode) return;
    const schema = errors.schema ? undefined : buildSchema(draft);
    if (schemaMode === 'schema') return updateDraft({ schemaMode, schema: schema ? formatSchema(schema) : '' });
    const fieldList = schema && convertSchemaToFields(schema);
    if (fieldList || !hasSchemaText) updateDraft({ schemaMode, ...fieldList });
    else setIsConfirmingDiscard(true);
  }

  return (
    <>
      <Field
        label="Shape of the result"
        hint={
          draft.schemaMode === 'fields'
            ? 'Names, between commas. After a colon: number, integer, boolean, date, url or email, with [] for several.'
            : 'The result is checked against this schema. Allow null where a page may not say.'
        }
        error={error?.message}
        actions={
          <ToggleGroup
            label="Describe the shape with"
            options={SCHEMA_MODES}
            value={draft.schemaMode}
            onChange={selectMode}
          />
        }
      >
        {(control) =>
          draft.schemaMode === 'schema' ? (
            <SchemaEditor
              {...control}
              value={draft.schema}
              errorLine={error instanceof SchemaError ? error.line : undefined}
              onChange={(schema) => updateDraft({ schema })}
            />
          ) : (
            <div className="row">
              <input
                {...control}
                name="fields"
                className="grow"
                placeholder="name, price:number, tags:string[]"
                spellCheck={false}
                autoCapitalize="off"
                value={draft.fields}
                onChange={(event) => updateDraft({ fields: event.target.value })}
              />
              <CheckboxInput name="isList">A list of these</CheckboxInput>
            </div>
          )
        }
      </Field>
      {isConfirmingDiscard && (
        <ConfirmDialog
          label="Discard it"
          question="Discard this JSON Schema?"
          onConfirm={() => updateDraft({ schemaMode: 'fields' })}
          onClose={() => setIsConfirmingDiscard(false)}
        >
          A list of fields cannot express it, so switching to Fields discards it.
        </ConfirmDialog>
      )}
    </>
  );
}
