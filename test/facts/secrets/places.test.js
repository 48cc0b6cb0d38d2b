import { describe, expect, it } from 'vitest';
import { patchAdding } from '../../../bench/secrets/patch.mjs';
import { createFiller } from '../../../bench/secrets/random.mjs';
import { collectFacts } from '../../../src/index.js';

const fill = createFiller(7);
const base64 = (text) => Buffer.from(fill(text)).toString('base64');
const manifest = (kind, entry) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: app\ndata:\n  ${entry}`;
const secret = (key, value) => manifest('Secret', `${key}: ${base64(value)}`);
const dockerConfig = (login) => JSON.stringify({ auths: { 'registry.shop.io': login } });

function levelsOf(path, template) {
  const { warnings } = collectFacts(patchAdding(path, `${fill(template)}\n`));
  return warnings.filter(({ code }) => /SECRET|SENSITIVE/.test(code)).map(({ level }) => level);
}

describe('a secret', () => {
  it.each([
    ['a.txt', 'AQ.Ab8RN6<w44>'],
    ['a.txt', 'sk_org_<a40>'],
    ['a.txt', 'sk_org_live_<a40>'],
    ['a.txt', 'glrtr-<w20>'],
    ['a.txt', 'xwfp-<d13>-<d13>-<a24>'],
    ['a.sh', 'octo push --apiKey API-<u30>'],
    ['a.sh', 'export INFRACOST=ico-<a32>'],
    ['a.sh', 'curl https://api.shop.io/send?with=key-<h32>'],
    ['a.yml', 'aws_secret_access_key: |\n  <b40>'],
    ['k8s/a.yaml', secret('database', 'postgres://app:<a20>@db.shop.io/shop')],
    ['k8s/a.yaml', secret('.dockerconfigjson', dockerConfig({ auth: base64('me:ghp_<a36>') }))],
  ])('is an error in %s: %s', (path, text) => {
    expect(levelsOf(path, text)).toEqual(['error']);
  });

  it.each([
    ['k8s/a.yaml', secret('anything', '<a24>')],
    ['k8s/a.yaml', secret('app.conf', 'port = 80\napi_token = <a32>\n')],
    ['k8s/a.yaml', secret('.dockerconfigjson', dockerConfig({ username: 'me', password: '<a16>' }))],
    ['k8s/a.yaml', `apiVersion: v1\ndata:\n  anything: ${base64('<a24>')}\nkind: Secret`],
    ['k8s/a.json', JSON.stringify({ kind: 'Secret', data: { anything: base64('<a24>') } }, null, 2)],
    ['a.yml', 'client_secret: >-\n  <a32>'],
    ['a.yml', 'client_secret: |\r\n  <a32>\r'],
    ['a.yml', 'client_secret:\n  <a32>'],
    ['a.properties', 'client.secret=\\\n  <a32>'],
    ['a.xml', '<password>\n  <a19>4\n</password>'],
    ['a.sh', 'curl https://api.shop.io \\\n  -H "Accept: text/plain" \\\n  -u deploy:<a24>'],
    ['a.sh', 'curl \\\n--user "deploy:<a24>" \\\nhttps://api.shop.io'],
    ['a.sh', 'curl -su deploy:<a24> https://api.shop.io'],
    ...['.vscode/sftp.json', 'sftp-config.json', '.ftpconfig', '.remote-sync.json', '.idea/webServers.xml'].map(
      (path) => [path, '{}'],
    ),
  ])('is a warning in %s: %s', (path, text) => {
    expect(levelsOf(path, text)).toEqual(['warning']);
  });

  it.each([
    ['a.md', `https://acme.notion.site/API-${fill('<h32>').toUpperCase()}`],
    ['a.md', 'https://acme.notion.site/API-<h32>'],
    ['a.md', 'https://www.notion.so/acme/Public-API-<d32>?pvs=4'],
    ['a.html', '<img src="/img/ico-<h32>.png">'],
    ['a.css', 'background: url(key-<h32>.svg);'],
    ['a.json', '"main": "assets/fc-<h32>.js"'],
    ['build.gradle', "runtimeOnly 'io.jsonwebtoken:jjwt-impl:0.12.6'"],
    ['build.gradle.kts', 'implementation("com.google.auth:google-auth-library-oauth2-http:1.23.0")'],
    ['libs.versions.toml', 'jwt = "io.jsonwebtoken:jjwt-jackson:0.11.5-RC1"'],
    ['k8s/a.yaml', manifest('ConfigMap', `anything: ${base64('<a24>')}`)],
    ['k8s/a.yaml', `kind: SealedSecret\nspec:\n  encryptedData:\n    anything: ${base64('<a24>')}`],
    ['k8s/a.yaml', secret('username', 'administrator')],
    ['k8s/a.yaml', secret('password', 'change-me-please')],
    ['k8s/a.yaml', secret('url', 'https://shop.io/api/v1')],
    ['k8s/a.yaml', secret('.dockerconfigjson', dockerConfig({ auth: base64('user:password') }))],
    ['a.yml', 'client_secret: >-\n  ${{secrets.CLIENT_SECRET_2}}'],
    ['a.yml', 'checksum: >-\n  <a32>'],
    ['a.py', 'token = (\n    settings.OAUTH2_ACCESS_TOKEN\n)'],
    ['a.sh', 'docker run \\\n  -u 1000:1000 \\\n  image'],
    ['a.sh', 'curl https://api.shop.io \\\n  -u "deploy:$API_TOKEN"'],
    ['.vscode/sftp.example.json', '{}'],
  ])('is not seen in %s: %s', (path, text) => {
    expect(levelsOf(path, text)).toEqual([]);
  });
});
