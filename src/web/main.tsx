import { render } from 'preact';
import { keepOffline } from './offline.js';
import { App } from './shell/app.js';
import { connected } from './shell/site.js';
import { keepHistoryEntry } from './ui/stored.js';

keepHistoryEntry();
render(<App connecting={connected()} />, document.getElementById('app') as HTMLElement);
document.querySelector('.unstarted')?.remove();
keepOffline();
