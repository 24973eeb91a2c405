import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { afterAll, expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { startSite } from '@trawl/testkit/site';
import { createRobotsCache } from '../../src/robots/cache.ts';

const directory = mkdtempSync(join(tmpdir(), 'trawl-chain-'));
const readPem = (name) => readFileSync(join(directory, name), 'utf8');
const runOpenssl = (command) => execFileSync('openssl', command.split(' '), { cwd: directory, stdio: 'pipe' });
const issuerSite = await startSite({ '*': (_request, _response, url) => readPem(url.pathname) });
const defaultAuthorities = getCACertificates('default');

function issueCertificate(name, issuerName?) {
  const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem -addext subjectAltName=IP:127.0.0.1`;
  const issuerOptions = issuerName
    ? ` -CA ${issuerName}.pem -CAkey ${issuerName}.key -addext authorityInfoAccess=caIssuers;URI:${issuerSite.url(`/${issuerName}.pem`)}`
    : '';
  runOpenssl(command + issuerOptions);
  return { key: readPem(`${name}.key`), cert: readPem(`${name}.pem`) };
}

setDefaultCACertificates([issueCertificate('trusted').cert]);
issueCertificate('untrusted');
afterAll(async () => {
  setDefaultCACertificates(defaultAuthorities);
  await issuerSite.close();
  rmSync(directory, { recursive: true });
});

async function fetchRobotsRules() {
  const server = createServer(issueCertificate('leaf', 'intermediate'), (_request, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const guard = createGuard({ allow: [host, issuerSite.host], resolve: async () => [] });
  return createRobotsCache(guard)
    .fetchRules(`https://${host}`, {})
    .finally(() => server.close().closeAllConnections());
}

test.each([
  ['trusted', 'rules'],
  ['untrusted', 'unreachable'],
])('robots.txt behind an omitted intermediate certificate of a %s authority gives %s', async (rootName, kind) => {
  issueCertificate('intermediate', rootName);
  expect(await fetchRobotsRules()).toMatchObject({ kind });
});

test('a downloaded self-signed certificate does not lift the name constraints of its key', async () => {
  const request = 'req -x509 -subj /CN=intermediate -key intermediate.key';
  issueCertificate('intermediate', 'trusted');
  runOpenssl(
    `${request} -out constrained.pem -CA trusted.pem -CAkey trusted.key -addext nameConstraints=permitted;IP:127.0.0.2/255.255.255.255`,
  );
  runOpenssl(
    `${request} -out intermediate.pem -addext authorityInfoAccess=caIssuers;URI:${issuerSite.url('/constrained.pem')}`,
  );
  expect(await fetchRobotsRules()).toMatchObject({ kind: 'unreachable' });
});
