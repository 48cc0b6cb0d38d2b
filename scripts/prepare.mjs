await import('./build.mjs');
