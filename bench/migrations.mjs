// Measures the reading of migrations. Each part says at its top what it checks.
import { runPart } from './parts.mjs';

await runPart('migrations', { postgres: '', companions: 'CLONE...', rails: 'CLONE', squawk: 'CLONE SQUAWK' });
