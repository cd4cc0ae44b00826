// Loaded into the server by a benchmark, to report its use of memory and processor on any system.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => process.send(process.resourceUsage()));
  process.channel.unref();
}
