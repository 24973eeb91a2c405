import { memo, type ReactNode } from 'react';
import type { ControlProps } from '../ui/field.tsx';

interface SchemaEditorProps extends ControlProps {
  value: string;
  errorLine?: number;
  onChange: (value: string) => void;
}

/** A transparent textarea over highlighted text. Editor libraries inject inline styles, which the CSP blocks. */
export function SchemaEditor({ value, errorLine, onChange, ...control }: SchemaEditorProps): ReactNode {
  return (
    <div className="editor">
      <div className="editor-layers">
        <div aria-hidden>
          {value.split('\n').map((line, index) => (
            <Line key={index} text={line} hasError={index + 1 === errorLine} />
          ))}
        </div>
        <textarea
          {...control}
          value={value}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
        />
      </div>
    </div>
  );
}

const STRING_LITERAL = /("(?:[^"\\]|\\.)*")/;

const Line = memo(({ text, hasError }: { text: string; hasError: boolean }) => {
  const parts = text.split(STRING_LITERAL);
  const isPropertyKey = (index: number): boolean => /^\s*:/.test(parts[index + 1] ?? '');
  return (
    <div className={hasError ? 'editor-line has-error' : 'editor-line'}>
      {parts.map((part, index) => (
        <span key={index} className={index % 2 === 1 && !isPropertyKey(index) ? 'json-string' : undefined}>
          {part}
        </span>
      ))}
    </div>
  );
});
