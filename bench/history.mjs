// Measures what is learnt from history. Each part says at its top what it checks.
import { runPart } from './parts.mjs';

await runPart('history', { measure: 'CLONE... [--keep FOLDER] [--list]', fit: 'CLONE... [--keep FOLDER]' });
