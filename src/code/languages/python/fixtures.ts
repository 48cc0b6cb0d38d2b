import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../codebase.js';
import { enclosing, field } from '../../syntax/nodes.js';
import { wordSet } from '../../uses/dialect.js';
import type { Target, Use } from '../../uses/use.js';
import { wordOffsets } from '../../words.js';

/** What pytest and its common plugins supply once a project's own version is gone. */
const PROVIDED = wordSet(`admin_client admin_user aiohttp_client anyio_backend async_client base_url benchmark browser
  cache caplog capfd capsys celery_app celery_config client config context db event_loop faker freezer fs httpbin
  httpserver httpx_mock live_server loop mocker monkeypatch page requests_mock responses respx_mock rf settings snapshot
  subtests testdir tmp_path tmpdir vcr_config worker_id`);
const REQUEST = /\b(usefixtures|getfixturevalue|lazy_fixture|lf)$/;

/** Pytest hands out fixtures by parameter name, so their users import nothing. Gives those that nothing provides for. */
export async function findFixtureRequests<Of extends Target>(fixtures: Of[], codebase: Codebase): Promise<Use<Of>[]> {
  const gone = fixtures.filter(({ name }) => !PROVIDED.has(name));
  const paths = await codebase.search(
    gone.map(({ name }) => name),
    ['py'],
  );
  const texts = await Promise.all(paths.map(async (path) => ({ path, text: (await codebase.read(path)) ?? '' })));
  const uses: Use<Of>[] = [];
  for (const target of gone) {
    const holders = texts.filter(({ text }) => text.includes(target.name));
    if (holders.some(({ text }) => mayProvide(text, target.name))) continue;
    for (const { path } of holders) {
      const file = await codebase.parse(path);
      if (!file) continue;
      const nodes = [...wordOffsets(file.text, target.name)].flatMap(
        (offset) => file.root.descendantForIndex(offset, offset + 1) ?? [],
      );
      if (nodes.some(isParametrized)) continue;
      for (const node of nodes)
        if (node.text === target.name && isRequest(node))
          uses.push({ target, file, node, role: 'use', dangling: true });
    }
  }
  return uses;
}

function mayProvide(text: string, name: string): boolean {
  const definition = new RegExp(`\\b(?:def|as) ${name}\\b|^${name} =|\\bname=["']${name}["']`, 'm');
  return definition.test(text) || text.includes('pytest_generate_tests');
}

function isParametrized(node: Node): boolean {
  const call = node.type === 'string_content' ? enclosing(node, ['call']) : undefined;
  return field(call, 'function')?.text.endsWith('parametrize') ?? false;
}

function isRequest(node: Node): boolean {
  if (node.type === 'string_content') return REQUEST.test(field(enclosing(node, ['call']), 'function')?.text ?? '');
  const list = node.parent?.type === 'typed_parameter' ? node.parent.parent : node.parent;
  const owner = list?.type === 'parameters' ? list.parent : undefined;
  const decorators = owner?.parent?.type === 'decorated_definition' ? owner.parent.children.slice(0, -1) : [];
  // These pass arguments of their own.
  if (decorators.some(({ text }) => /^@[\w.]*\b(patch|given)\b/.test(text))) return false;
  return (
    !!field(owner, 'name')?.text.startsWith('test') || decorators.some(({ text }) => /^@[\w.]*fixture\b/.test(text))
  );
}
