import type { DocumentSource } from '@trawl/reader/read-document';

const HTML_TYPE = /^\s*(text\/html|application\/xhtml\+xml)/i;
const MEDIA_TYPE = /^\s*(image(?!\/svg)|audio|video|font)\/[\w.+-]+/i;
const GENERIC_TYPE = /^\s*$|octet-stream|unknown/i;
const LINE_ORIENTED_TYPE = /csv|tab-separated|text\/plain|ndjson|jsonl|ms-excel|octet-stream/i;
const HTML_START = /^\s*<(!doctype html|!--|html|head|body|title|meta|script|style|div|p|h1|table|a|b|br)[\s>]/i;

/** Returns true if `headers` declare HTML that is not an attachment. */
export function isHtmlResponse(headers: Headers): boolean {
  const isAttachment = /^\s*attachment/i.test(headers.get('content-disposition') ?? '');
  return HTML_TYPE.test(headers.get('content-type') ?? '') && !isAttachment;
}

/** Detects HTML in the body of an attachment or of a response with a missing or generic content type. */
export function hasHtmlBody({ bytes, contentType = '' }: DocumentSource): boolean {
  const isCandidateType = HTML_TYPE.test(contentType) || GENERIC_TYPE.test(contentType);
  return isCandidateType && HTML_START.test(new TextDecoder().decode(bytes.subarray(0, 512)));
}

/** Returns the MIME type if `contentType` is a raster image, audio, video or font type. */
export function findMediaType(contentType = ''): string | undefined {
  return MEDIA_TYPE.exec(contentType)?.[0];
}

/** Returns true if `contentType` can denote a format in which truncation causes no parse error, such as CSV. */
export function isLineOrientedType(contentType = ''): boolean {
  return LINE_ORIENTED_TYPE.test(contentType);
}
