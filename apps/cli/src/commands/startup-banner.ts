import { quoteShellArgument } from '@trawl/client/shell';
import { getCredentialsPath, getSecretsPath, type Credentials, type Env } from '../local/home.ts';

interface BannerOptions {
  url: string;
  credentials: Credentials;
  home: string;
  env: Env;
  hasModel: boolean;
}

const EXAMPLE_JOB = {
  description: 'The title of the page',
  suggested_urls: ['https://example.com'],
  json_schema: { type: 'object', properties: { title: { type: 'string' } }, required: ['title'] },
};

const NO_MODEL_WARNING = `No model is configured, so only jobs with "model_tier": "none" can succeed.
Set ANTHROPIC_API_KEY and start again. docs/models.md covers other providers and local servers.`;

/** Formats the output of `trawl start`. Includes the API key only on the first start, because stdout is often logged. */
export function formatStartupBanner({ url, credentials, home, env, hasModel }: BannerOptions): string {
  const credentialsPath = getCredentialsPath(home);
  const isFirstStart = credentials.url === undefined;
  const bearer = isFirstStart ? credentials.api_key : `$(grep -o 'pcft_[^"]*' ${quoteShellArgument(credentialsPath)})`;
  const jobsUrl = `${url}/v1/workspaces/${credentials.workspace_id}/jobs`;
  const authorization = `-H "Authorization: Bearer ${bearer}"`;
  const jobJson = JSON.stringify(hasModel ? EXAMPLE_JOB : { ...EXAMPLE_JOB, model_tier: 'none' });
  const password = env.TRAWL_ADMIN_TOKEN ? 'TRAWL_ADMIN_TOKEN' : `TRAWL_ADMIN_TOKEN in ${getSecretsPath(home)}`;

  return `
Trawl is running at ${url}

  Workspace  ${credentials.workspace_id}
  API key    ${isFirstStart ? `${credentials.api_key} (kept in ${credentialsPath})` : `in ${credentialsPath}`}
  Console    ${url}/
  Reference  ${url}/docs
  Queues     ${url}/admin/queues (user admin, password ${password})

Post a job:

  curl ${quoteShellArgument(jobsUrl)} ${authorization} -H 'Content-Type: application/json' -d '${jobJson}'

Then get its result from ${jobsUrl}/JOB_ID?wait=60
${hasModel ? '' : `\n${NO_MODEL_WARNING}\n`}
Ctrl-C stops Trawl.`;
}
