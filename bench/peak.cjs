// Loaded into both sides of a comparison: reports the process's peak memory on standard error.
process.on('exit', () => require('node:fs').writeSync(2, `peak: ${process.resourceUsage().maxRSS} KiB\n`));
