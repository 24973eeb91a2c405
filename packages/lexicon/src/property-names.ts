import type { Terms } from './terms.ts';

/** Ignored when two property names are compared. */
export const NAME_STOP_WORDS: Terms = { en: ['of', 'at', 'on', 'the', 'in', 'per'] };

/** Last words that can be dropped from a property name, as in `image_url`. */
export const GENERIC_SUFFIX_WORDS: Terms = { en: ['url', 'link', 'name', 'text', 'value', 'list'] };

export const URL_FIELD_WORDS: Terms = { en: ['url', 'link', 'href'] };

export const IMAGE_FIELD_WORDS: Terms = { en: ['image', 'photo', 'picture'] };

export const PRICE_FIELD_WORDS: Terms = { en: ['price', 'currency'] };

/** Besides URL and image fields, the field names that occur in lists of any type. */
export const GENERIC_FIELD_WORDS: Terms = {
  en: ['name', 'title', 'headline', 'thumbnail', 'description', 'summary', 'text', 'date', 'id', 'category'],
};

/** Array names that do not identify the item type. */
export const GENERIC_ARRAY_WORDS: Terms = {
  en: [
    'items',
    'results',
    'rows',
    'records',
    'entries',
    'data',
    'list',
    'links',
    'products',
    'posts',
    'articles',
    'stories',
    'headlines',
  ],
};

/** Groups of equivalent property names in user schemas, schema.org and Open Graph. Earlier names take precedence. */
export const PROPERTY_SYNONYM_WORDS: readonly Terms[] = [
  { en: ['title', 'headline', 'name'] },
  { en: ['description', 'summary'] },
  { en: ['url', 'link', 'href'] },
  { en: ['image', 'photo', 'picture', 'img'] },
  { en: ['currency', 'price_currency'] },
  { en: ['price', 'price_amount'] },
  { en: ['rating', 'rating_value', 'average_rating'] },
  { en: ['review_count', 'number_of_reviews'] },
  { en: ['rating_count', 'number_of_ratings'] },
  { en: ['location', 'venue'] },
  { en: ['date_published', 'published', 'published_time', 'publication_date', 'publish_date', 'date_posted', 'date'] },
  { en: ['date_modified', 'modified', 'modified_time', 'updated', 'updated_time', 'last_updated'] },
  { en: ['article_body', 'body', 'content'] },
  { en: ['instruction', 'step', 'direction'] },
  { en: ['yield', 'serving'] },
  { en: ['telephone', 'phone', 'phone_number'] },
  { en: ['email', 'email_address'] },
  { en: ['language', 'lang', 'locale'] },
  { en: ['postal_code', 'postcode', 'zip', 'zip_code'] },
  { en: ['address_locality', 'city'] },
  { en: ['address_region', 'region', 'state'] },
  { en: ['address_country', 'country'] },
  { en: ['street_address', 'street'] },
  { en: ['hiring_organization', 'company', 'employer'] },
  { en: ['availability', 'in_stock', 'available'] },
  { en: ['keyword', 'tag'] },
];
