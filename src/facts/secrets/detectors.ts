import { lazy } from '../../model/lazy.js';
import type { SecretKind } from '../../model/secrets.js';
import type { MarkedFormat, PrefixedFormat } from './formats/format.js';
import { INFRASTRUCTURE_FORMATS } from './formats/infrastructure.js';
import { MARKED_FORMATS } from './formats/marked.js';
import { PRESET_FORMATS } from './formats/preset.js';
import { KEY_FORMATS, SERVICE_FORMATS, TEST_MODE_FORMATS } from './formats/services.js';
import type { Match } from './match.js';
import { runPresetRule } from './secretlint.js';

interface Detector {
  keywords: string[];
  find(text: string): Match[];
}

const tables = lazy(() => {
  const issued = [...PRESET_FORMATS, ...INFRASTRUCTURE_FORMATS, ...SERVICE_FORMATS];
  const prefixed = [
    ...issued.map((format) => detectPrefixed(format, 'credential')),
    ...TEST_MODE_FORMATS.map((format) => detectPrefixed(format, 'possible')),
    ...KEY_FORMATS.map((format) => detectPrefixed(format, 'private-key')),
  ];
  const marked = MARKED_FORMATS.map(detectMarked);
  const anyKeyword = (detectors: Detector[]) => anyOf(detectors.flatMap(({ keywords }) => keywords));
  return {
    detectors: [...prefixed, ...marked],
    keyword: new RegExp(`(?<![A-Za-z\\d])(?:${anyKeyword(prefixed)})(?=[\\w+/.-]{12})|${anyKeyword(marked)}`),
  };
});

/** Everything in a provider's format. A format's pattern is compiled only once one of its keywords is seen. */
export function detectFormats(text: string): Match[] {
  const { detectors, keyword } = tables();
  if (!keyword.test(text)) return [];
  return detectors.flatMap(({ keywords, find }) => (keywords.some((word) => text.includes(word)) ? find(text) : []));
}

function detectPrefixed([name, prefixes, body]: PrefixedFormat, kind: SecretKind): Detector {
  const keywords = prefixes.split(' ');
  const matchAt = (text: string, start: number, end: number): Match => {
    const prefix = keywords.findLast((keyword) => text.startsWith(keyword, start));
    return { start, end, name, kind, prefix };
  };
  if (typeof body === 'string') {
    return { keywords, find: (text) => runPresetRule(body, text).map(([start, end]) => matchAt(text, start, end)) };
  }
  const pattern = lazy(
    () => new RegExp(`(?<![A-Za-z\\d])(?:${anyOf(keywords)})(?:${body.source})(?![A-Za-z\\d])`, 'g'),
  );
  return {
    keywords,
    find: (text) => Array.from(text.matchAll(pattern()), (found) => matchAt(text, found.index, endOf(found))),
  };
}

function detectMarked([name, markers, shape]: MarkedFormat): Detector {
  const pattern = lazy(() => new RegExp(shape, 'g'));
  return {
    keywords: markers.split(' '),
    find: (text) =>
      Array.from(text.matchAll(pattern()), (found) => {
        const end = endOf(found);
        return { start: end - (found[1]?.length ?? 0), end, name, kind: 'credential' };
      }),
  };
}

function anyOf(words: string[]): string {
  return words.join('|').replace(/[.$]/g, '\\$&');
}

function endOf(found: RegExpExecArray): number {
  return found.index + found[0].length;
}
