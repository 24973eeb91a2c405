import { hasContactDetail, hasEmailOrPhoneNumber } from '@trawl/lexicon/contact-details';
import { SEARCH_WORDS } from '@trawl/lexicon/control-labels';
import { buildAlternation } from '@trawl/lexicon/terms';

const SEARCH_BOX_MARKER = new RegExp(String.raw`\[T\d[^\]]*${buildAlternation(SEARCH_WORDS)}`, 'i');
const MAX_RETAINED_CHARS = 500;

/** Selects the lines of folded boilerplate that stay in the view: contact details, search boxes and consent buttons. */
export function selectRetainedLines(label: string, text: string): string[] {
  const lines = text
    .replace(/\[collapsed\].*?\[\/collapsed\]/gs, '')
    .split('\n')
    .flatMap((line) => (line.length > 200 ? line.split(/ [|·] |(?<=\w{3}\.) /) : line));
  const shouldRetain = (line: string): boolean => {
    if (label === 'consent notice') return /\[B\d/.test(line);
    const textWithoutMarkers = line.replace(/\[[A-Z]\d+[^\]]*\]/g, '');
    if (SEARCH_BOX_MARKER.test(line) || /\[L\d+ (tel|mailto):/.test(line)) return true;
    if (label === 'footer' && textWithoutMarkers === line && hasContactDetail(textWithoutMarkers)) return true;
    return hasEmailOrPhoneNumber(textWithoutMarkers, label === 'footer' ? 7 : 9);
  };
  let remainingChars = MAX_RETAINED_CHARS;
  return lines.flatMap((line, index) => {
    if (line.length > remainingChars || !shouldRetain(line)) return [];
    remainingChars -= line.length;
    // A line with only a number needs the preceding line as its label.
    const previousLine = lines[index - 1] ?? '';
    return !/\p{L}{2}/u.test(line) && previousLine.length < 30 && !shouldRetain(previousLine)
      ? [previousLine, line]
      : [line];
  });
}
