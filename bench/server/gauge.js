// Loaded into the server by the load test, to report its use of memory and processor on any system.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => process.send(process.resourceUsage()));
  process.channel.unref();
}
