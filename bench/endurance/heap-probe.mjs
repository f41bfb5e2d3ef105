// Loaded into the service, to tell on request what its heap holds once garbage is collected.
process.on("SIGUSR2", () => {
  globalThis.gc();
  console.error(JSON.stringify({ heap_megabytes: process.memoryUsage().heapUsed / 2 ** 20 }));
});
