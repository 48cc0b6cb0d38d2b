import { stripVTControlCharacters } from 'node:util';

const [CELL_WIDTH, LINE_HEIGHT, MARGIN] = [7.9, 19, 16];
const COLOURS = { 31: '#ff7b72', 32: '#7ee787', 33: '#e3b341', 36: '#79c0ff', 39: '#e6edf3' };
const EMPHASES = { 1: ' font-weight="bold"', 2: ' opacity=".6"', 22: '' };
const STYLE_CODE = new RegExp(`${String.fromCharCode(27)}\\[(\\d+)m`);

/** An SVG of text that kleur has coloured. */
export function drawTerminal(text) {
  const lines = text.trimEnd().split('\n');
  const columns = Math.max(...lines.map((line) => stripVTControlCharacters(line).length));
  const [width, height] = [Math.ceil(columns * CELL_WIDTH), lines.length * LINE_HEIGHT].map((n) => n + 2 * MARGIN);
  const rows = lines.map(
    (line, row) =>
      `<text x="${MARGIN}" y="${MARGIN + 14 + row * LINE_HEIGHT}" xml:space="preserve">${spans(line)}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13">
<title>A push that change-facts blocks</title>
<rect width="100%" height="100%" rx="6" fill="#0d1117"/>
${rows.join('\n')}
</svg>
`;
}

function spans(line) {
  let [colour, emphasis] = [COLOURS[39], ''];
  // Splitting at a captured code leaves the codes at the odd places.
  const parts = line.split(STYLE_CODE).map((part, index) => {
    if (index % 2 === 0) return part && `<tspan fill="${colour}"${emphasis}>${escapeXml(part)}</tspan>`;
    colour = COLOURS[part] ?? colour;
    emphasis = EMPHASES[part] ?? emphasis;
    return '';
  });
  return parts.join('');
}

function escapeXml(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
