import { render } from 'preact';
import { keepOffline } from './offline.js';
import { App } from './shell/app.js';

render(<App />, document.getElementById('app') as HTMLElement);
keepOffline();
