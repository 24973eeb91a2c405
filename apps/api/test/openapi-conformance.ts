import { buildOpenApiDocument } from '@trawl/contract/openapi';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';

// The published schemas allow additional properties. Tests forbid them to detect undocumented fields.
const document = JSON.parse(JSON.stringify(buildOpenApiDocument()), (_key, value) =>
  value?.properties && value.type === 'object' ? { ...value, additionalProperties: false } : value,
);
const ajv = addFormats(new Ajv2020({ strict: false })).addSchema({ components: document.components }, 'api');

/** Describes how `response` violates the OpenAPI document. Returns null if it conforms or `url` is undocumented. */
export function findSpecViolation(method, url, response) {
  const { pathname } = new URL(url);
  const template = Object.keys(document.paths).find((path) =>
    new RegExp(`^${path.replaceAll(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
  );
  const operation = document.paths[template]?.[method.toLowerCase()];
  if (!operation) return null;

  const label = `${method} ${template} ${response.status}`;
  const documentedResponse = operation.responses[response.status];
  if (!documentedResponse) return `${label}: status is not documented`;
  const { content } = documentedResponse.$ref ? document.components.responses[response.status] : documentedResponse;
  if (!content) return response.text ? `${label}: has a body` : null;
  const schema = content[response.type]?.schema;
  if (!schema) return `${label}: ${response.type} is not documented`;
  if (response.type !== 'application/json') return null;
  return ajv.validate(`api${schema.$ref}`, response.body) ? null : `${label}: ${ajv.errorsText()}`;
}
