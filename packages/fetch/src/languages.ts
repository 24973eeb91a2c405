/** Returns the preferred languages for the BCP 47 tag `locale`: the tag, then its primary language. */
export function listLanguages(locale = 'en-US'): string[] {
  return [...new Set([locale, new Intl.Locale(locale).language])];
}

/** Formats `Accept-Language` for `locale` as Chromium does. */
function formatAcceptLanguage(locale?: string): string {
  return listLanguages(locale)
    .map((language, index) => (index === 0 ? language : `${language};q=0.9`))
    .join();
}

/** Returns the headers by which a request without a browser matches those of a job's pages. */
export function buildClientHeaders(userAgent: string, locale?: string): Record<string, string> {
  return { 'user-agent': userAgent, 'accept-language': formatAcceptLanguage(locale) };
}
