/** Each holds every value of those before it. Rails and Knex call a `varchar` a string. */
const TEXT_TYPES = ['varchar', 'nvarchar', 'string', 'tinytext', 'text', 'mediumtext', 'longtext'];
/** Their values are padded to the length, so a longer one rewrites every row. */
const FIXED_LENGTH = ['char', 'character', 'nchar', 'binary', 'bit'];

const POSTGRES_NAMES: [written: RegExp, name: string][] = [
  [/^\w+\./, ''],
  [/^int\b/, 'integer'],
  [/^float$/, 'double precision'],
  [/^dec(?:imal)?\b/, 'numeric'],
  [/^char(?:acter)? varying/, 'varchar'],
  [/^character\b/, 'char'],
  [/^char$/, 'char(1)'],
  [/^(time(?:stamp)?)(\(\d\))? with time zone/, '$1tz$2'],
  [/ without time zone/, ''],
];

export function postgresNameOf(type: string): string {
  return POSTGRES_NAMES.reduce((spelling, [written, name]) => spelling.replace(written, name), type);
}

/** The same type, a longer limit, text in place of a limit, or further members of an enum keep every value and rewrite nothing. */
export function keepsValues(type: string, earlier: string): boolean {
  const [base = '', ...sizes] = canonical(type).split(/[(,)]/).filter(Boolean);
  const [earlierBase = '', ...earlierSizes] = canonical(earlier).split(/[(,)]/).filter(Boolean);
  if (canonical(type) === canonical(earlier)) return true;
  if (`${type}${earlier}`.includes('[') || FIXED_LENGTH.includes(base)) return false;
  if (base.endsWith('text') && TEXT_TYPES.includes(earlierBase))
    return TEXT_TYPES.indexOf(base) > TEXT_TYPES.indexOf(earlierBase);
  if (earlierBase === 'text') return canonical(type) === 'varchar';
  if (base !== earlierBase || earlierSizes.length === 0) return false;
  if (base === 'enum') return earlierSizes.every((member, index) => sizes[index] === member);
  if (sizes.length === 0 || sizes[0] === 'max') return true;
  return Number(sizes[0]) > Number(earlierSizes[0]) && sizes[1] === earlierSizes[1];
}

function canonical(type: string): string {
  return postgresNameOf(type.toLowerCase())
    .replace(/^(bool|tinyint\(1\))$/, 'boolean')
    .replace(/(int(?:eger)?)\(\d+\)/, '$1');
}
