// Loaded into the server by the import benchmark. Each message is answered with the event loop's worst delay since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  process.on('message', () => {
    process.send(delays.max / 1e6);
    delays.reset();
  });
  process.channel.unref();
}
