import type { Terms } from './terms.ts';

/** The subject of a consent notice, as its text or its class name states it. */
export const CONSENT_SUBJECT_PATTERNS: Terms = {
  any: ['cookie', 'gdpr', 'dsgvo', 'rgpd'],
  en: ['consent[-_ ]?(?:banner|bar|notice|dialog|modal|manager)', 'privacy (?:settings|preferences|choices)'],
  sv: ['kakor'],
  pl: ['ciasteczk'],
  tr: ['çerez'],
  ru: ['куки'],
  ja: ['クッキー'],
  ko: ['쿠키'],
};

/** The answers to a consent notice. Matched against a control's name, in lower case and without punctuation. */
export const CONSENT_ANSWER_PATTERNS: Terms = {
  en: [
    String.raw`\b(?:accept|agree|allow|consent|reject|decline|deny|refuse|necessary|essential|understand)\b`,
    '^(?:ok|okay|got it)\\b',
    '^(?:save|confirm) (?:my )?(?:preferences|choices|selection|settings)',
  ],
  de: ['akzeptier', 'zustimm', 'einverstanden', 'ablehn', 'erlauben', 'zulassen', 'notwendig', 'verstanden'],
  nl: ['accepte', 'akkoord', 'weiger', 'toestaan'],
  fr: ['accepte', 'refuser', 'autoriser', 'd accord'],
  es: ['acept[ao]', 'rechaz', 'permitir', 'entendido'],
  it: ['accett[ao]', 'rifiut', 'consenti'],
  pt: ['aceit[ao]', 'rejeit', 'concordo'],
  pl: ['akceptuj', 'zgadzam', 'odrzu'],
  sv: ['godkänn', 'avvisa', 'tillåt'],
  ru: ['принять', 'принимаю', 'соглас', 'отклонить'],
  tr: ['kabul', 'reddet'],
  ja: ['同意', '許可', '拒否'],
  zh: ['接受', '同意', '拒[绝絕]'],
  ko: ['동의', '허용', '거부'],
};
