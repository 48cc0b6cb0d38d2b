// Measures the scan for secrets. Each part says at its top what it checks.
import { runPart } from './parts.mjs';

await runPart('secrets', { formats: '[--seeds 20] [--list]', speed: '[--megabytes 50] [CLONE...]' });
