// Preloaded into a hook, it blocks the thread for ever in the middle of parsing a file that holds the word below.
const { codePointAt } = String.prototype;
String.prototype.codePointAt = function (index) {
  if (index > 4000 && this.includes('neverParsed')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return codePointAt.call(this, index);
};

// No test should wait for the 20 s of a push.
const { prototype } = require('node:vm').Script;
const { runInThisContext } = prototype;
prototype.runInThisContext = function (options) {
  return runInThisContext.call(this, { ...options, timeout: options?.timeout && Math.min(options.timeout, 4000) });
};
