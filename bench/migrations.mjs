// Measures the reading of migrations. Each part says at its top what it checks.
const PARTS = { postgres: '', companions: 'CLONE...', rails: 'CLONE', squawk: 'CLONE SQUAWK' };

if (Object.hasOwn(PARTS, process.argv[2])) await import(`./migrations/${process.argv[2]}.mjs`);
else {
  for (const usage of Object.entries(PARTS)) console.error(`Usage: node bench/migrations.mjs ${usage.join(' ')}`);
  process.exitCode = 2;
}
