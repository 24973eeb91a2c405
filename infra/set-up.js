import { prepareWorkspace } from './workspace.js';

await prepareWorkspace({ withConsole: false });
