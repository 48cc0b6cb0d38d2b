import { groupBy } from '../../helpers/groups.js';
import { lazy } from '../../helpers/lazy.js';
import type { SecretKind } from '../../model/secrets.js';
import type { MarkedFormat, PrefixedFormat } from './formats/format.js';
import { INFRASTRUCTURE_FORMATS } from './formats/infrastructure.js';
import { MARKED_FORMATS } from './formats/marked.js';
import { PRESET_FORMATS, runPresetRule } from './formats/preset.js';
import { KEY_FORMATS, SERVICE_FORMATS, TEST_MODE_FORMATS } from './formats/services.js';
import type { Match } from './match.js';
import { shareOfWords } from './randomness.js';

interface Detector {
  keywords: string[];
  find(text: string): Match[];
}

/** The first two characters of a word that is long enough to be a token. */
const TOKEN_START = /(?<![A-Za-z\d])[A-Za-z1][\w/.-](?=[\w+/.$~-]{14})/g;
const SHORTEST_MARKED = 36;

// One regular expression of all the prefixes would take milliseconds to compile, and run slower than this index.
const prefixesByStart = lazy(() => {
  const issued = [...PRESET_FORMATS, ...INFRASTRUCTURE_FORMATS, ...SERVICE_FORMATS];
  const detectors = [
    ...issued.map((format) => detectPrefixed(format, 'credential')),
    ...TEST_MODE_FORMATS.map((format) => detectPrefixed(format, 'possible')),
    ...KEY_FORMATS.map((format) => detectPrefixed(format, 'private-key')),
  ];
  const prefixes = detectors.flatMap((detector) => detector.keywords.map((prefix) => ({ prefix, detector })));
  return groupBy(prefixes, ({ prefix }) => prefix.slice(0, 2));
});

const marked = lazy(() => {
  const detectors = MARKED_FORMATS.map(detectMarked);
  return { detectors, anyMarker: new RegExp(anyOf(detectors.flatMap(({ keywords }) => keywords))) };
});

/** Everything in a provider's format. A format's pattern is compiled only once one of its keywords is seen. */
export function detectFormats(text: string): Match[] {
  const called: Detector[] = [];
  while (TOKEN_START.test(text)) {
    const start = TOKEN_START.lastIndex - 2;
    for (const { prefix, detector } of prefixesByStart().get(text.slice(start, start + 2)) ?? []) {
      if (text.startsWith(prefix, start) && !called.includes(detector)) called.push(detector);
    }
  }
  if (text.length >= SHORTEST_MARKED && marked().anyMarker.test(text)) {
    called.push(...marked().detectors.filter(({ keywords }) => keywords.some((marker) => text.includes(marker))));
  }
  return called.length === 0 ? [] : called.flatMap(({ find }) => find(text));
}

function detectPrefixed([name, prefixes, body]: PrefixedFormat, kind: SecretKind): Detector {
  const keywords = prefixes.split(' ');
  const matchAt = (text: string, start: number, end: number): Match => {
    const prefix = keywords.findLast((keyword) => text.startsWith(keyword, start));
    return { start, end, name, kind, prefix };
  };
  if (typeof body === 'string') {
    // Loading secretlint takes longer than a whole quiet run, so `npm_config_registry` must not call for it.
    const candidate = lazy(() => new RegExp(`(?:${anyOf(keywords)})([\\w+/-]{20,100})`, 'g'));
    const find = (text: string) =>
      Array.from(text.matchAll(candidate())).some(([, rest = '']) => shareOfWords(rest) < 0.8)
        ? runPresetRule(body, text).map(([start, end]) => matchAt(text, start, end))
        : [];
    return { keywords, find };
  }
  const pattern = lazy(
    () => new RegExp(`(?<![A-Za-z\\d])(?:${anyOf(keywords)})(?:${body.source})(?![A-Za-z\\d])`, 'g'),
  );
  return {
    keywords,
    find: (text) => Array.from(text.matchAll(pattern()), (found) => matchAt(text, found.index, endOf(found))),
  };
}

function detectMarked([name, markers, shape, kind = 'credential']: MarkedFormat): Detector {
  const pattern = lazy(() => new RegExp(shape, 'g'));
  return {
    keywords: markers.split(' '),
    find: (text) =>
      Array.from(text.matchAll(pattern()), (found) => {
        const end = endOf(found);
        return { start: end - (found[1]?.length ?? 0), end, name, kind };
      }),
  };
}

function anyOf(words: string[]): string {
  return words.join('|').replace(/[.$]/g, '\\$&');
}

function endOf(found: RegExpExecArray): number {
  return found.index + found[0].length;
}
