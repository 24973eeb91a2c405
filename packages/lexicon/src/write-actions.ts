import type { Terms } from './terms.ts';

// These patterns are matched against a control's name, in lower case and with punctuation replaced by single spaces.

/** An imperative that precedes its object. */
const matchStart = (verbs: string): string => `^(?:${verbs})(?: |$)`;
/** An imperative that follows its object. */
const matchEnd = (verbs: string): string => `(?:^| )(?:${verbs})$`;
/** A verb that is also a noun, and so counts only as the entire name. */
const matchAll = (verbs: string): string => `^(?:${verbs})$`;

/** Words that can precede the verb, as in "Yes, permanently delete". */
export const IMPERATIVE_PREFIX_PATTERNS: Terms = {
  en: [
    'yes',
    'ok',
    'please',
    'permanently',
    'really',
    'confirm(?: and)?',
    '(?:save|agree|accept)(?: and)?',
    '(?:review|sign) and',
    'click to',
    'bulk|batch|force',
  ],
  de: ['ja', 'jetzt'],
  fr: ['oui'],
  es: ['s[ií]'],
  pt: ['sim'],
  ru: ['да'],
};

/** Phrases that turn a command into a question, as in "Do you want to send it?". */
export const QUESTION_PHRASE_PATTERNS: Terms = {
  en: ['(?:want|wish|like|sure|about) to '],
  fr: ['(?:voulez|souhaitez) vous (?:vraiment )?', 'vouloir '],
  es: ['(?:deseas?|quieres?) '],
  it: ['vuoi ', 'voler '],
  pt: ['deseja '],
  pl: ['chcesz '],
  ru: ['хотите '],
  ja: ['しますか', 'しても'],
  zh: ['[确確][定认認]要?', '是否', '[吗嗎]'],
  ko: ['하시겠습니까'],
};

export const DELETE_PATTERNS: Terms = {
  any: ['^🗑'],
  en: [
    matchStart('delete|erase|destroy|purge|move to (?:trash|bin)|empty (?:trash|bin)|unsubscribe'),
    matchStart(
      '(?:remove|close|cancel|deactivate) (?:(?:my|this|your) )?(?:account|order|subscription|booking|user|item|post)',
    ),
    matchAll('trash|deletion'),
  ],
  de: [matchEnd('löschen'), matchStart('lösche|löschen')],
  nl: [matchEnd('verwijderen'), matchStart('verwijder')],
  fr: [matchStart('supprimer|supprimez')],
  es: [matchStart('eliminar|borrar|suprimir')],
  it: [matchStart('elimina|eliminare')],
  pt: [matchStart('excluir|apagar|deletar')],
  pl: [matchStart('usuń|skasuj')],
  sv: [matchStart('radera')],
  ru: [matchStart('удалить')],
  uk: [matchStart('видалити')],
  tr: [matchEnd('sil')],
  id: [matchStart('hapus')],
  vi: [matchStart('xóa|xoá')],
  ar: [matchStart('ا?حذف')],
  hi: [matchEnd('हटाएं|हटाएँ|मिटाएं')],
  ja: ['(?:削除|消去)(?:する)?$'],
  zh: ['^(?:确认|確認|永久)?[删刪]除'],
  ko: ['삭제(?:하기)?$'],
};

/** Verbs that mean either deleting stored data or deselecting a value, as on the chip of an active filter. */
export const REMOVE_PATTERNS: Terms = {
  en: [matchStart('remove')],
  de: [matchEnd('entfernen')],
  fr: [matchStart('retirer|effacer')],
  es: [matchStart('quitar')],
  it: [matchStart('rimuovi|cancella')],
  pt: [matchStart('remover')],
  sv: [matchStart('ta bort')],
  tr: [matchEnd('kaldır')],
  zh: ['^移除'],
};

export const BUY_PATTERNS: Terms = {
  en: [
    matchStart(String.raw`buy|purchase|(?:order|pay|donate|bid) (?:now|with|securely|\d+)`),
    matchStart('(?:place|complete|submit) (?:(?:my|your|an?|the) )?(?:order|purchase|payment|booking|bid)'),
    matchStart('add (?:.+ )?to (?:(?:my|shopping) )?(?:cart|basket|bag|trolley)|(?:proceed|continue) to checkout'),
    '^confirm (?:(?:my|your) )?(?:order|purchase|payment|booking)$',
    matchAll('pay|checkout|donate'),
  ],
  de: [matchEnd('kaufen|bestellen|bezahlen|in den (?:warenkorb|einkaufswagen)(?: legen)?|zur kasse')],
  nl: [matchEnd('kopen|bestellen|betalen|afrekenen|in winkelwagen'), matchStart('koop nu|bestel')],
  fr: [matchStart('acheter|achetez|commander|payer|ajouter au panier|(?:passer|valider) (?:la |ma )?commande')],
  es: [matchStart('comprar|pagar|(?:añadir|agregar) (?:al carrito|a la cesta)|(?:realizar|tramitar) (?:el )?pedido')],
  it: [matchStart('acquista|compra|paga|ordina ora|aggiungi al carrello')],
  pt: [matchStart('comprar|pagar|finalizar (?:a )?compra|adicionar ao carrinho')],
  pl: [matchStart('kup|kupuję|zamów|zamawiam|zapłać|(?:dodaj )?do koszyka')],
  sv: [matchStart('köp|betala|beställ')],
  ru: [matchStart('купить|оплатить|заказать|оформить заказ|(?:добавить )?в корзину')],
  uk: [matchStart('купити|замовити')],
  tr: [matchEnd('satın al|sepete ekle|sipariş ver')],
  id: [matchStart('beli|bayar')],
  vi: [matchStart('mua ngay|đặt hàng|thanh toán')],
  ar: [matchStart('اشتر|اشتري|شراء|ادفع')],
  hi: [matchEnd('खरीदें')],
  ja: ['(?:購入(?:する)?|注文する|注文を確定(?:する)?|今すぐ買う|カートに(?:入れる|追加))$'],
  zh: ['^(?:立即|马上|馬上)?(?:购买|購買|支付|付款|下单|下單)$', '^(?:加入(?:购物车|購物車)|提交(?:订单|訂單))'],
  ko: ['(?:구매|결제|주문)하기$', matchAll('(?:바로 ?)?구매|결제|장바구니 담기')],
};

const POST_OBJECTS = '(?:(?:an?|my|your|this) )?(?:comment|reply|review|message|answer|question|feedback|ad|job)';

export const POST_PATTERNS: Terms = {
  en: [matchAll('post|post (?:now|it)|tweet|retweet|repost'), matchStart(`publish|(?:post|submit) ${POST_OBJECTS}`)],
  de: [matchEnd('veröffentlichen|posten|kommentieren')],
  nl: [matchEnd('publiceren|(?:reactie|bericht) plaatsen')],
  fr: [matchStart('publier|poster (?:un|le|mon)')],
  es: [matchStart('publicar|comentar')],
  it: [matchStart('pubblica')],
  pl: [matchStart('opublikuj|dodaj komentarz')],
  sv: [matchStart('publicera')],
  ru: [matchStart('опубликовать')],
  tr: [matchEnd('yayınla|yayımla')],
  ar: [matchAll('ا?نشر')],
  hi: [matchEnd('पोस्ट करें')],
  ja: ['投稿する$|を投稿$', matchAll('投稿')],
  zh: ['^(?:发布|發布|發佈|发表|發表)(?:评论|評論|留言)?$'],
  ko: ['게시(?:하기)?$', '댓글 ?등록$'],
};

/** In several languages these verbs are also the default label of any submit button. */
export const SEND_PATTERNS: Terms = {
  en: [matchStart('send|resend')],
  de: [matchEnd('(?:ab|ver)?senden|(?:ab|ver)schicken')],
  nl: [matchEnd('verzenden|versturen'), matchStart('verstuur|verzend')],
  fr: [matchStart('envoyer|envoyez')],
  es: [matchStart('enviar')],
  it: [matchStart('invia')],
  pl: [matchStart('wyślij')],
  sv: [matchStart('skicka')],
  ru: [matchStart('отправить')],
  uk: [matchStart('надіслати')],
  tr: [matchEnd('gönder')],
  id: [matchStart('kirim')],
  vi: [matchStart('gửi')],
  ar: [matchStart('إرسال|أرسل')],
  hi: [matchEnd('भेजें')],
  ja: ['送信(?:する)?$'],
  zh: ['^(?:发送|發送|傳送)'],
  ko: ['(?:보내기|전송)$'],
};

/** Objects that exist only in the visitor's view of a page, so that removing or sending them writes nothing. */
export const VIEW_STATE_PATTERNS: Terms = {
  any: [String.raw`filt(?:er|r)`, 'cookie'],
  en: [String.raw`\b(?:facets?|refinements?|search|query|sort(?:ing)?|comparison|consent)\b`],
  de: [String.raw`\bsuch(?:e|begriff|anfrage)\b`, 'eingabe'],
  fr: ['recherche'],
  es: ['búsqueda'],
  it: ['ricerca'],
  pt: ['pesquisa', 'busca'],
  ru: ['фильтр', 'поиск'],
  ar: ['فلتر', 'تصفية'],
  ja: ['フィルタ', '条件', '絞り込み', '検索'],
  zh: ['[筛篩][选選]', '搜索', '条件'],
  ko: ['필터', '검색'],
};

/** View state that can also mean the selected records, which "Delete selection" then deletes. */
export const SELECTION_PATTERNS: Terms = {
  en: ['selection'],
  de: ['auswahl'],
  fr: ['sélection'],
  es: ['selección'],
};

/** Words that can occur between a verb and its object without naming another object. */
export const DETERMINER_WORDS: Terms = {
  en: ['all', 'the', 'this', 'my', 'active', 'current'],
  de: ['alle', 'den', 'die', 'diesen', 'aktive'],
  fr: ['le', 'la', 'les', 'tous', 'ce', 'de'],
  es: ['el', 'los', 'todos'],
  it: ['i', 'il', 'tutti'],
  pt: ['o', 'os', 'a'],
  ru: ['все'],
};

/** Nouns that turn a preceding verb into a column or section title, as in "Purchase date". */
export const ATTRIBUTE_NOUN_WORDS: Terms = {
  en: ['date', 'time', 'year', 'price', 'history', 'status', 'type', 'options', 'details', 'rate', 'rating'],
};
