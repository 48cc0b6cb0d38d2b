/**
 * Whether a finding names a pair's very slip: a warning or error with one of its `codes`, about one of its `paths`,
 * that gives its `name` or points at one of its `lines`, which are in the first path. A pair with neither is about the
 * whole file, as a stray file or a syntax error is.
 */
export function namesSlip(finding, { codes, paths, lines, name }) {
  if (finding.level === 'note' || finding.code === 'TESTS_NOT_CHANGED' || !codes.includes(finding.code)) return false;
  const places = [finding, ...(finding.related ?? [])];
  const mentioned = [...places.map((place) => place.path), ...(finding.paths ?? [])].filter(Boolean);
  if (!paths.some((path) => mentioned.includes(path) || finding.message.includes(path))) return false;
  if (!lines && !name) return true;
  if (places.some((place) => place.path === paths[0] && lines?.includes(place.line))) return true;
  return Boolean(name) && [finding.message, ...mentioned].some((text) => hasWord(text, name));
}

/** `cli` is in "./cli.py", and not in "client". */
function hasWord(text, word) {
  const parts = text.split(word);
  return parts.slice(1).some((after, index) => !/^\w/.test(after) && !(/^\w/.test(word) && /\w$/.test(parts[index])));
}
