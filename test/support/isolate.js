import fc from 'fast-check';

// The suite may itself run inside a hook, and no test may depend on the machine's git settings.
for (const name of Object.keys(process.env)) {
  if (/^(GIT_|PRE_COMMIT|GITHUB_|CI_)|^(CI|FORCE_COLOR|NO_COLOR|NODE_EXTRA_CA_CERTS)$/.test(name))
    delete process.env[name];
}

Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
});

fc.configureGlobal({ seed: 20261225 });
