import { nameOf } from '../../helpers/paths.js';

/**
 * What a file's name says that it holds.
 * - `credentials`: by convention nothing but secrets, so that committing it is near-certain harm.
 * - `suspect`: often secrets, though some projects commit it on purpose.
 * - `usually-shared`: mostly committed on purpose, so only its arrival is worth a look.
 */
export interface Sensitivity {
  level: 'credentials' | 'suspect' | 'usually-shared';
  /** Such as "Environment file". */
  name: string;
}

type Convention = [level: Sensitivity['level'], name: string, path: RegExp];

const TEMPLATE =
  /(?:^|[._-])(?:examples?|samples?|templates?|tmpl|tpl|dist|defaults?|schema|demo|skel|stub|dummy|fake|placeholder|j2|jinja2?|erb|in)(?:[._-]|$)/;
const ENCRYPTED = /[._-](?:enc|encrypted|gpg|age|sops|vault|sealed)(?:\.|$)|^sealed/;
const PUBLIC = /(?:^|[._-])(?:pub|public|pubkey|publickey|debug|truststore|trust|cacerts|gpg)(?:[._-]|$)/;
const CODE_OR_PROSE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|swift|sh|md|mdx|rst|html|snap|lock)$/;

/** The first that matches decides. Paths are in lower case. */
const CONVENTIONS: Convention[] = [
  ['usually-shared', 'Environment file', /(?:^|\/)\.env[._-](?:test|testing|ci|e2e|dev|development|docker)$/],
  ['credentials', 'Environment file', /(?:^|\/)(?:\.env(?:[._-][\w.-]+)?|\.dev\.vars)$/],
  ['credentials', 'Environment file', /(?:^|[/._-])(?:secrets?|prod|production)\.env$/],
  ['usually-shared', 'Environment file', /[^/]\.env$/],
  ['credentials', 'SSH private key', /(?:^|[/_-])id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?(?:\.(?:bak|old))?$/],
  ['credentials', 'SSH private key', /(?:^|\/)ssh_host_\w+_key$|\.ppk$/],
  ['credentials', 'Rails key', /(?:^|\/)(?:master|credentials\/\w+)\.key$/],
  [
    'credentials',
    'Private key file',
    /\.(?:key|p8|pk8|pkcs8)$|(?:key|private|priv)(?:[._-][^/]{0,40}|\d+)?\.pem$|(?:^|\/)secring\.gpg$/,
  ],
  ['credentials', 'Keystore', /\.(?:p12|pfx|pkcs12|jks|jceks|keystore|keytab|keychain|keychain-db)$/],
  ['credentials', 'Password database', /\.kdbx?$/],
  [
    'credentials',
    'Credential file',
    /(?:^|\/)(?:\.aws\/credentials|\.git-credentials|[._]netrc|\.pgpass|\.vault-token)$/,
  ],
  ['credentials', 'Credential file', /(?:^|\/)(?:\.(?:gem|cargo)\/credentials(?:\.toml)?|credentials\.tfrc\.json)$/],
  [
    'credentials',
    'Credential file',
    /(?:^|\/)(?:\.?vault[_-]pass(?:word)?(?:\.txt)?|application_default_credentials\.json)$/,
  ],
  [
    'suspect',
    'Credential file',
    /(?:^|\/)(?:\.htpasswd|\.pypirc|\.s3cfg|\.my\.cnf|\.dockercfg|\.docker\/config\.json|\.kube\/config|kubeconfig)$/,
  ],
  [
    'suspect',
    'Credential file',
    /(?:^|\/)\.?(?:secrets?|credentials|passwords)(?:\.(?:prod|production|local))?(?:\.(?:json|ya?ml|toml|ini|txt|csv|properties|tfvars|auto\.tfvars))?$/,
  ],
  [
    'suspect',
    'Credential file',
    /(?:client_secret|service[_-]?account[_-]?key|firebase-adminsdk)[^/]{0,120}\.json$|(?:^|\/)service[_-]?account\.json$|accesskeys\.csv$/,
  ],
  [
    'suspect',
    "Editor's deployment settings",
    /(?:^|\/)(?:sftp(?:-config(?:-alt\d*)?)?\.json|ftp-(?:sync|simple|kr)\.json|\.remote-sync\.json|\.ftp(?:config|pass)|\.?deployment-config\.json|\.idea\/webservers\.xml)$/,
  ],
  [
    'suspect',
    'Saved server logins',
    /(?:^|\/)(?:filezilla|recentservers|sitemanager)\.xml$|(?:^|\/)winscp\.ini$|\.publishsettings$/,
  ],
  ['suspect', 'Terraform state', /\.tfstate(?:\.backup)?$/],
  ['usually-shared', 'Key file', /\.pem$/],
];

const ANY_CONVENTION =
  /env|vars|id_|key|secr|cred|pass|netrc|pypirc|token|cfg|cnf|config|account|adminsdk|tfstate|ftp|-sync|servers|zilla|sitemanager|winscp|publishsettings|\.(?:p[e8pkf1]|j[kc]|kdb)/;
const CERTIFICATE =
  /(?:^|[._-])(?:ca|cacert|certs?\d*|certificates?|crt|csr|crl|chain|fullchain|bundle|roots?|rootca|intermediate|dh|dhparams?)(?:[._-][^/]*)?\.pem$/;
const TEXTS_AND_CHARTS = /(?:^|\/)(?:locales?|i18n|lang|translations)\/|(?:^|\/)templates\/.*\.ya?ml$/;

export function isSensitivePath(path: string): boolean {
  return sensitivityOf(path) !== undefined;
}

export function sensitivityOf(path: string): Sensitivity | undefined {
  const lower = path.toLowerCase();
  if (!ANY_CONVENTION.test(lower)) return undefined;
  const base = nameOf(lower);
  if (CODE_OR_PROSE.test(base) || TEXTS_AND_CHARTS.test(lower)) return undefined;
  const convention = CONVENTIONS.find(([, , pattern]) => pattern.test(lower));
  if (!convention) return undefined;
  const [level, name] = convention;
  // `example.com.key` is named after a site, and `secring.gpg` is no encrypted copy.
  if (
    TEMPLATE.test(base.replace(/example\.(?:com|org|net)\b/, '')) ||
    (ENCRYPTED.test(base) && base !== 'secring.gpg' && !base.startsWith('.vault'))
  )
    return undefined;
  if (name !== 'Environment file' && base !== 'secring.gpg' && PUBLIC.test(base)) return undefined;
  return name === 'Key file' && CERTIFICATE.test(base) ? undefined : { level, name };
}
