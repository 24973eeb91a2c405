const MARKER_START = String.raw`\[(?:[LIBTSCFR]\d+|/R\d+|hidden|/?collapsed|current)(?=[\] :])`;
const NOTATION = new RegExp(`${MARKER_START}|~~`, 'g');
/** The body of a marker, in which closing brackets are escaped. */
const MARKER_BODY = String.raw`(?:\\.|[^\]\\\n])*`;
const RENDERED_NOTATION = new RegExp(
  String.raw`\\(${MARKER_START}|~~|\|(?= |$))|(${MARKER_START})(${MARKER_BODY})\]|~~|^#{1,6} |^\x60{3}$| [|·] `,
  'gm',
);

/** Escapes page text that would otherwise parse as page view notation. */
export function escapeText(text: string): string {
  const escaped = text.includes('[') || text.includes('~~') ? text.replace(NOTATION, '\\$&') : text;
  // A trailing backslash would escape the following marker.
  return escaped.endsWith('\\') ? `${escaped} ` : escaped;
}

/** Escapes page text for use inside a marker, and collapses it to one line. */
export function escapeLabel(text: string): string {
  return escapeText(text.replace(/\s+/g, ' ').trim()).replace(/\\?\]/g, '\\]');
}

/** Escapes the cell separator `|` in rendered text. */
export function escapeCell(renderedText: string): string {
  return renderedText.includes('|') ? renderedText.replace(/(?<=^| )\|(?= |$)/gm, '\\|') : renderedText;
}

/** Removes the notation from the text of a view, fold or record. Cell separators become tabs. */
export function stripNotation(text: string): string {
  return text.replace(RENDERED_NOTATION, (match, escaped?: string, markerStart?: string, markerBody?: string) => {
    if (escaped) return escaped;
    if (match.startsWith(' ')) return '\t';
    if (!markerBody || /^\[[FR]/.test(markerStart ?? '')) return '';
    return ` ${stripNotation(markerBody.replace(/^:? ?/, '').replaceAll('\\]', ']'))} `;
  });
}

/** Removes the markers of text boxes, selects and checkboxes, which change when a form is filled in. */
export function stripControlMarkers(text: string): string {
  return text.replaceAll(/\[[TSC]\d+[^\]]*\]/g, '');
}
