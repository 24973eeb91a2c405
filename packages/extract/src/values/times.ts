import { AM_PREFIX_WORDS, NOON_WORDS, PM_PREFIX_WORDS, TIME_SUFFIX_PATTERNS } from '@trawl/lexicon/dates';
import { buildAlternation } from '@trawl/lexicon/terms';
import { type Conversion, createValueConversion, createAmbiguousConversion } from './conversion.ts';

const MERIDIEM = String.raw`\s?([ap])\.?m\b\.?`;
/** Without a colon, digits are a time only if a time suffix follows: "7.30pm", "20 Uhr", "20h30", "19時30分". */
const TIME_SUFFIX = String.raw`\s?${buildAlternation(TIME_SUFFIX_PATTERNS)}`;
const TIME = new RegExp(
  String.raw`(?<![\d:+]|\d\.)(\d{1,2})(?:(?::|\s?[h時时시]\s?|\.(?=\d\d${TIME_SUFFIX})|\sUhr\s)(\d\d?)(?!\d)(?::(\d\d)(\.\d+)?)?|(?=${TIME_SUFFIX}))(?:${MERIDIEM})?`,
  'i',
);
/** Matches a range such as "7–9pm", whose start time is ambiguous because only the end time has a meridiem. */
const RANGE_WITH_SHARED_MERIDIEM = new RegExp(
  String.raw`(?<![\d:.])\d{1,2}(?:[:.]\d\d)?\s?(?:[-–—]|to)\s?\d{1,2}(?:[:.]\d\d)?${MERIDIEM}`,
  'i',
);
const TIME_INDICATOR = new RegExp(String.raw`\d|${buildAlternation(NOON_WORDS)}`, 'i');
const AM_PREFIX = new RegExp(buildAlternation(AM_PREFIX_WORDS));
const PM_PREFIX = new RegExp(buildAlternation(PM_PREFIX_WORDS));
const OFFSET = /^(?:Z\b|\s?(?:GMT|UTC)(?:[+-]\d[\d:]{0,4})?|\s?\+\d[\d:]{1,4}| -\d{4})/;
/** A negative offset is accepted only in ISO format. In other formats a hyphen after a time indicates a range. */
const ISO_OFFSET = /^(?:T[\d:.]+| \d\d:\d\d:[\d.]+)(-\d\d(?::?\d\d)?)(?![\d:])/;

export function parseDateTime(day: string, remainingText: string, zone: string | undefined): Conversion {
  const match = TIME.exec(remainingText);
  if (match ? RANGE_WITH_SHARED_MERIDIEM.test(remainingText) : TIME_INDICATOR.test(remainingText))
    return createAmbiguousConversion('has no certain time of day', 'use ask');
  if (!match && zone === undefined)
    return createAmbiguousConversion('has no time of day', 'set zone, such as "UTC", to mean midnight');
  const [timeText = '', hours = '0', minutes = '00', seconds = '00', fraction = '', meridiem] = match ?? [];
  const isAfternoon = /^p/i.test(meridiem ?? '') || PM_PREFIX.test(remainingText);
  const hour =
    meridiem || isAfternoon || AM_PREFIX.test(remainingText)
      ? (Number(hours) % 12) + (isAfternoon ? 12 : 0)
      : Number(hours);
  const localDateTime = `${day}T${String(hour).padStart(2, '0')}:${minutes.padStart(2, '0')}:${seconds}${fraction}`;
  if (Number.isNaN(Date.parse(`${localDateTime}Z`)))
    return createAmbiguousConversion('is not a time of day', 'use ask');
  const explicitOffset =
    ISO_OFFSET.exec(remainingText)?.[1] ??
    (match && OFFSET.exec(remainingText.slice(match.index + timeText.length))?.[0]);
  const offset = explicitOffset ?? (zone && getZoneOffset(localDateTime, zone));
  return offset
    ? createValueConversion(localDateTime + formatIsoOffset(offset))
    : createAmbiguousConversion('names no time zone', 'set zone to an IANA name');
}

function formatIsoOffset(offsetText: string): string {
  const [, sign, hours = '', minutes = '00'] = /([+-])(\d{1,2}):?(\d\d)?/.exec(offsetText) ?? [];
  return sign ? `${sign}${hours.padStart(2, '0')}:${minutes}` : 'Z';
}

/** The offset and the instant depend on each other, so a second iteration corrects the result near a DST transition. */
function getZoneOffset(localDateTime: string, timeZone: string): string {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const refineOffset = (offset: string): string =>
    format.format(Date.parse(localDateTime + formatIsoOffset(offset))).replace(/^.*GMT(?:\+00:00)?/, 'GMT');
  return refineOffset(refineOffset('GMT'));
}
