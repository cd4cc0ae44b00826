// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import './install.js';
import './prepare.js';
