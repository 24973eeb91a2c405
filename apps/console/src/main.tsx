import './no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/editor.css';
import './styles/pages.css';
import './styles/lists.css';
import './styles/monitors.css';
import './styles/responsive.css';
import './styles/result.css';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import { SessionProvider } from './session/session-provider.tsx';
import { Shell } from './shell.tsx';
import { ignoreRepeatedInput } from './ui/repeated-input.ts';

ignoreRepeatedInput();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <HashRouter>
      <SessionProvider>
        <Shell />
      </SessionProvider>
    </HashRouter>,
  );
}
