import { render } from 'preact';
import { keepOffline } from './offline.js';
import { connect } from './service/connect.js';
import { App } from './shell/app.js';

render(<App connecting={connect()} />, document.getElementById('app') as HTMLElement);
document.querySelector('.unstarted')?.remove();
keepOffline();
