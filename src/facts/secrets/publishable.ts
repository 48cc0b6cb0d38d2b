import type { Hunk } from '../../model/change.js';
import type { Match } from './match.js';

const CLIENT_FILE =
  /(?:^|\/)(?:google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\.dart|AndroidManifest\.xml)$/i;
const CLIENT_LINE = /firebase|maps|PUBLIC_|VITE_|REACT_APP_/i;
const FIREBASE_SETTING = /authDomain|messagingSenderId|firebaseConfig|\.firebaseapp\.com/;
const SIGNED_URL = /(?:Credential|AccessKeyId)=$/;
const DOCSEARCH_SETTING = /algolia|docsearch|indexName|appId/i;
const NEARBY_LINES = 6;

/** Whether a key is there for every visitor to see. Such keys look like secret ones, so only their place can tell. */
export function isPublishable(match: Match, path: string, hunk: Hunk, index: number): boolean {
  const before = hunk[index]?.text.slice(Math.max(0, match.start - 120), match.start) ?? '';
  const isNear = (setting: RegExp) =>
    setting.test(before) ||
    hunk
      .slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1)
      .some(({ text }) => setting.test(text.slice(0, 500)));
  if (match.prefix === 'AIza') return CLIENT_FILE.test(path) || CLIENT_LINE.test(before) || isNear(FIREBASE_SETTING);
  if (match.name === 'AWS access key') return SIGNED_URL.test(before);
  return match.kind === 'possible' && /apiKey\W+$/.test(before) && isNear(DOCSEARCH_SETTING);
}
