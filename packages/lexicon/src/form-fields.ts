import type { Terms } from './terms.ts';

// These terms are matched against a field's names and labels, in lower case and with punctuation replaced by spaces.

/** Terms that identify a password field as a substring. */
export const PASSWORD_SUBSTRING_PATTERNS: Terms = {
  en: ['pass(?:word|wd|code|phrase)', 'one time code'],
  de: ['passwort', 'kennwort'],
  fr: ['mot de passe'],
  es: ['contraseña'],
  nl: ['wachtwoord'],
  sv: ['lösenord'],
  ru: ['пароль'],
  ja: ['パスワード', '暗証番号'],
  zh: ['密[码碼]'],
  ko: ['비밀번호'],
};

/** Terms that identify a password field only as complete words. */
export const PASSWORD_WORDS: Terms = { en: ['pwd', 'otp'], pt: ['senha'], pl: ['hasło'], tr: ['şifre'] };

/** Terms that identify a password field only as its entire name or label. */
export const PASSWORD_LABEL_PATTERNS: Terms = { en: ['(?:(?:user|login) )?pass'] };

/** Terms that identify a payment field as a substring. */
export const PAYMENT_SUBSTRING_PATTERNS: Terms = {
  en: [
    'card ?(?:num|holder|verif|expir)',
    '(?:credit|debit) ?card',
    'name on card',
    'security code',
    '(?:routing|bank account) number',
    'sort code',
  ],
  de: ['kartennummer', 'kartenprüf'],
  nl: ['kaartnummer'],
  sv: ['kortnummer'],
  pl: ['numer karty'],
  fr: ['cryptogramme'],
  // "Card number" in the Romance languages, whose spellings are often mixed.
  roa: ['n[uú]m[eé]ro (?:de la|de|do|della|di)? ?(?:cart[aeã]|tarjeta)'],
  ru: ['номер карты'],
  ja: ['カード番号', 'セキュリティコード'],
  zh: ['卡[号號]'],
  ko: ['카드 ?번호'],
};

/** Terms that identify a payment field only as complete words. */
export const PAYMENT_WORD_PATTERNS: Terms = {
  en: ['cc ?(?:num(?:ber)?|no|name|exp|csc|type|given|family)', 'card ?(?:no|code)', 'exp ?(?:month|year)'],
  any: ['cv[vc]2?', 'csc', 'iban'],
};

/** Terms that identify a payment field only as its entire name, label or placeholder. */
export const PAYMENT_LABEL_PATTERNS: Terms = { en: ['mm yy'], any: [String.raw`(?:\d{4} ){3}\d{4}`] };

/** Terms that identify a field whose text is a query, as a substring. */
export const QUERY_FIELD_PATTERNS: Terms = {
  any: ['^(?:q|s|kw|sql|sparql)$', 'filt(?:er|r)'],
  en: ['(?<!re)search', String.raw`\bquery`, 'keyword', 'look ?up', 'tracking'],
  de: [String.raw`\bsuch(?! a[ns]?\b)`],
  nl: [String.raw`\bzoek`],
  fr: ['recherch'],
  es: ['busca', 'búsqueda'],
  it: ['cerca'],
  pt: ['pesquis'],
  pl: ['szukaj'],
  ru: ['поиск'],
  ja: ['検索'],
  zh: ['搜[索尋]', '查[询詢]'],
  ko: ['검색'],
};

/** Terms that identify a field for a message or an email address, as a substring. */
export const MESSAGE_FIELD_PATTERNS: Terms = {
  any: [String.raw`\be? ?mail(?:address)?\b`],
  en: [String.raw`\b(?:messages?|msg|comments?|reply|feedback|your review|[ei]nquiry|chat|recipient)\b`],
  de: ['nachricht', 'kommentar', 'mitteilung', 'betreff'],
  nl: [String.raw`\bbericht\b`, 'reactie'],
  fr: ['commentaire', 'courriel'],
  es: ['mensaje', 'comentario', 'correo'],
  it: ['messaggio', 'commento'],
  pt: ['mensagem', 'comentário'],
  pl: ['wiadomość', 'komentarz'],
  tr: ['mesaj', 'e posta'],
  ru: ['сообщение', 'комментарий', 'почта'],
  ar: ['رسالة', 'تعليق', 'البريد'],
  ja: ['メッセージ', 'コメント', 'メール', '問い合わせ内容'],
  zh: ['留言', '[评評][论論]', '[邮郵][箱件]'],
  ko: ['메시지', '댓글', '이메일'],
};
