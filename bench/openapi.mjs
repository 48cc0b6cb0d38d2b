// Measures the comparison of specs. Each part says at its top what it checks.
const PARTS = { agreement: 'CLONE_OF_OASDIFF', speed: '' };

if (Object.hasOwn(PARTS, process.argv[2])) await import(`./openapi/${process.argv[2]}.mjs`);
else {
  for (const usage of Object.entries(PARTS)) console.error(`Usage: node bench/openapi.mjs ${usage.join(' ')}`);
  process.exitCode = 2;
}
