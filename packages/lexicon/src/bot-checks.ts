import type { Terms } from './terms.ts';

/** Phrases on an interstitial page that challenges or rejects automated clients. */
export const BOT_CHECK_PATTERNS: Terms = {
  en: [
    'checking (?:your browser|if the site connection is secure)',
    '(?:verify(?:ing)?|confirm|prove|checking|making sure) (?:that )?you(?:.re| are) (?:a )?(?:human|not a (?:ro)?bot)',
    String.raw`are you a (?:robot|human)\?`,
    'enable javascript and cookies to continue',
    '(?:detected|seen) unusual traffic',
    'complete the (?:security check|captcha) to',
    'pardon our interruption',
    'press (?:&|and) hold to confirm',
    'incapsula incident id',
    'you have been blocked',
    'ddos protection by',
  ],
};

/** Complete titles of such pages. */
export const BOT_CHECK_TITLE_PATTERNS: Terms = {
  en: [String.raw`just a moment\W*`, String.raw`attention required! \| cloudflare`, 'access denied', 'robot check'],
};
