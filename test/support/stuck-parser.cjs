// Preloaded into a hook, it makes the first parser block the thread for ever.
require('node:zlib').gunzipSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
