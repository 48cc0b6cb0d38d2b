// Measures the comparison of specs. Each part says at its top what it checks.
import { runPart } from './parts.mjs';

await runPart('openapi', { agreement: 'CLONE_OF_OASDIFF', speed: '' });
