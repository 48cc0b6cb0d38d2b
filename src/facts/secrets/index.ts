export { MASK } from './match.js';
export { isCredentialName } from './names.js';
export { maskTokens, redactSecrets } from './redact.js';
export { createSecretScanner, type SecretScanner } from './scanner.js';
