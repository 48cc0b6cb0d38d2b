/** Where one script stands in the file, and where it starts among the scripts alone. */
interface ScriptBlock {
  start: number;
  end: number;
  inScript: number;
}

export function isComponent(path: string): boolean {
  return /\.(vue|svelte)$/i.test(path);
}

/** A Vue or Svelte file's scripts, on their own lines, and all the rest of it. */
export function splitComponent(content: string): { script: string; markup: string; blocks: ScriptBlock[] } {
  const blocks: ScriptBlock[] = [];
  const opening =
    /<!--|(?:^|(?<=<\/(?:template|script|style)>))[ \t]*<script(?:\s(?:"[^"]{0,500}"|'[^']{0,500}'|[^>"']){0,500})?>/gm;
  let script = '';
  let markup = '';
  let done = 0;
  for (let tag = opening.exec(content); tag; tag = opening.exec(content)) {
    if (tag[0].endsWith('/>')) continue;
    const start = opening.lastIndex;
    const end = content.indexOf(tag[0] === '<!--' ? '-->' : '</script', start);
    if (end === -1) break;
    opening.lastIndex = end;
    if (tag[0] === '<!--' || /\btype=["'](?!module|text\/(java|type)script)/.test(tag[0])) continue;
    const passed = content.slice(done, start);
    markup += passed;
    script += passed.replace(/[^\n]+/g, '');
    blocks.push({ start, end, inScript: script.length });
    script += content.slice(start, end);
    done = end;
  }
  return { script, blocks, markup: markup + content.slice(done) };
}
