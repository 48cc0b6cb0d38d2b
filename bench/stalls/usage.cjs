// Preloaded into the measured process.
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const seconds = ((userCPUTime + systemCPUTime) / 1e6).toFixed(1);
  require('node:fs').writeSync(2, `usage: ${seconds} s of processor, ${Math.round(maxRSS / 1024)} MB\n`);
});
