import { EMPTY_DRAFT, type Draft, formatSchema } from '../form/draft.ts';

interface Example {
  title: string;
  description: string;
  draft: Draft;
}

export const EXAMPLES: Example[] = [
  {
    title: 'Facts of an article',
    description: 'Works with no model key: reads the structured data that the page carries.',
    draft: {
      ...EMPTY_DRAFT,
      description: 'The name, headline and dates of this article',
      urls: 'https://en.wikipedia.org/wiki/Trawling',
      fields: 'name, headline, datePublished, dateModified',
      model_tier: 'none',
    },
  },
  {
    title: 'A whole list',
    description: 'Collects every row, across all the pages of a listing.',
    draft: {
      ...EMPTY_DRAFT,
      description: 'Every mystery book, with its price in pounds and its link',
      urls: 'https://books.toscrape.com/catalogue/category/books/mystery_3/index.html',
      schemaMode: 'schema',
      schema: formatSchema({
        type: 'object',
        properties: {
          books: {
            type: 'array',
            items: {
              type: 'object',
              properties: {
                title: { type: 'string' },
                price: { type: 'number' },
                url: { type: 'string', format: 'uri' },
              },
              required: ['title', 'price', 'url'],
            },
          },
        },
        required: ['books'],
      }),
    },
  },
  {
    title: 'A question alone',
    description: 'No URL given: the agent searches for its own sources.',
    draft: {
      ...EMPTY_DRAFT,
      description: 'The latest stable release of PostgreSQL, and when it came out',
      fields: 'version, release_date',
    },
  },
];
