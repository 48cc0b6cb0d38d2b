import { asNode, asText } from '../../code/data/values.js';
import type { Spec } from '../../code/openapi/load.js';
import { classifyPath } from '../../code/paths/classify.js';
import { isExample } from '../../code/paths/roles.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import type { RepositoryRequest } from '../topic.js';

const PUT_ASIDE = new Set(
  'archive archived archives backup backups bak copy deprecated legacy obsolete old orig prev previous snapshot'.split(
    ' ',
  ),
);

/** The likeliest to be kept up to date comes first. Each test decides only where those before it tie. */
export async function liveFirst(specs: Spec[], { report, repository }: RepositoryRequest): Promise<Spec[]> {
  if (specs.length < 2) return specs;
  const past = await repository.history.read(redactSecrets).catch(() => []);
  const ageOf = ({ files }: Spec) => {
    const age = past.findIndex(({ edited }) => edited.some((path) => files.has(path)));
    return age < 0 ? past.length : age;
  };
  const isChanged = ({ files }: Spec) => report.facts.files.some(({ path }) => files.has(path));
  const countPaths = ({ root }: Spec) => Object.keys(asNode(root.paths) ?? {}).length;
  return specs.toSorted(
    (a, b) =>
      Number(isPutAside(a)) - Number(isPutAside(b)) ||
      Number(isChanged(b)) - Number(isChanged(a)) ||
      versionOf(b).localeCompare(versionOf(a), 'en', { numeric: true }) ||
      ageOf(a) - ageOf(b) ||
      countPaths(b) - countPaths(a) ||
      a.path.length - b.path.length,
  );
}

/** Two specs with one title describe one API. */
export function isSameApi(a: Spec, b: Spec): boolean {
  return asText(asNode(a.root.info)?.title) === asText(asNode(b.root.info)?.title);
}

export function isPutAside({ path }: Spec): boolean {
  const words = path.toLowerCase().split(/[^a-z]+/);
  const isSideline = isExample(path) || ['generated', 'test'].includes(classifyPath(path));
  return isSideline || /(^|\/)\./.test(path) || words.some((word) => PUT_ASIDE.has(word));
}

/** One without a number, such as `latest`, sorts after all that have one. */
function versionOf({ root }: Spec): string {
  return /\d.*/.exec(String(asNode(root.info)?.version))?.[0] ?? 'latest';
}
