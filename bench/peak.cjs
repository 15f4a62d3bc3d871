// Loaded into both sides of a comparison: reports the process's peak memory, in KiB, on descriptor 3.
process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
