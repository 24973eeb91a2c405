import type { JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import { truncateText } from '@trawl/contract/text';
import { Fragment, type ReactNode, useMemo } from 'react';
import { Grid, type InspectionProps } from './grid.tsx';
import { type JsonLine, buildJsonLines, getMembers } from './json-lines.ts';
import { isContainer, type LocatedValue } from './layout.ts';
import { MAX_CELL_CHARS, Unfound } from './value.tsx';

type UnfoundProps = Pick<InspectionProps, 'unfound'>;

export function JsonView({ result, unfound, ...selection }: { result: JsonObject } & InspectionProps): ReactNode {
  const lines = useMemo(() => buildJsonLines(result), [result]);
  return (
    <Grid
      {...selection}
      label="Result as JSON"
      kind="json"
      tracks={[`calc(${String(lines.length).length}ch + 2rem)`, '1fr']}
      columns={[{}]}
      rowCount={lines.length}
      renderRowLabel={(row) => row + 1}
      getCell={(row) => {
        const line = lines[row];
        return { pointer: line?.pointer ?? '', content: line && <Line line={line} unfound={unfound} /> };
      }}
    />
  );
}

function Line({ line, unfound }: { line: JsonLine } & UnfoundProps): ReactNode {
  return (
    <>
      {'  '.repeat(line.depth)}
      {formatKeyPrefix(line.name)}
      {line.bracket ?? <InlineValue pointer={line.pointer} value={line.value} unfound={unfound} />}
      {line.comma && ','}
    </>
  );
}

function InlineValue({ pointer, value, unfound }: LocatedValue & UnfoundProps): ReactNode {
  if (!isContainer(value)) {
    const text = truncateText(JSON.stringify(value), MAX_CELL_CHARS);
    if (unfound.has(pointer)) return <Unfound>{text}</Unfound>;
    return <bdi className={typeof value === 'string' ? 'json-string' : 'json-literal'}>{text}</bdi>;
  }
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return (
    <>
      {open}
      {getMembers(value).map(([key, member], index) => (
        <Fragment key={key}>
          {index > 0 && ', '}
          {formatKeyPrefix(key)}
          <InlineValue pointer={appendPointerKey(pointer, key)} value={member} unfound={unfound} />
        </Fragment>
      ))}
      {close}
    </>
  );
}

function formatKeyPrefix(key: string | number | undefined): string {
  return typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
}
