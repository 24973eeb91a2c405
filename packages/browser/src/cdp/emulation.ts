import { ignoreError } from '@trawl/fetch/errors';
import { listLanguages } from '@trawl/fetch/languages';
import type { SessionSettings } from '@trawl/fetch/page-loader';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';

const VIEWPORT = { width: 1280, height: 900 };

export interface Emulation extends Pick<SessionSettings, 'locale' | 'timezone'> {
  userAgent: string;
}

/** Sets a tab's user agent, `Accept-Language`, `navigator.languages`, `Intl` locale and time zone. */
export function applyEmulation(cdp: CDPSession, { userAgent, locale, timezone }: Emulation): Promise<unknown> {
  return Promise.all([
    cdp.send('Network.setUserAgentOverride', { userAgent, acceptLanguage: listLanguages(locale).join() }),
    // Both overrides are per renderer process, and fail in a popup whose opener has already set the same value.
    locale && cdp.send('Emulation.setLocaleOverride', { locale }).catch(ignoreError),
    timezone && cdp.send('Emulation.setTimezoneOverride', { timezoneId: timezone }).catch(ignoreError),
  ]);
}

/**
 * Lays a tab out in `VIEWPORT`, whatever the size of its window. The window is small, because compositing all the
 * viewport's pixels takes a quarter of a page load's CPU time.
 */
export function emulateViewport(cdp: CDPSession): Promise<void> {
  return cdp.send('Emulation.setDeviceMetricsOverride', {
    ...VIEWPORT,
    screenWidth: VIEWPORT.width,
    screenHeight: VIEWPORT.height,
    positionX: 0,
    positionY: 0,
    deviceScaleFactor: 1,
    mobile: false,
    dontSetVisibleSize: true,
  });
}
