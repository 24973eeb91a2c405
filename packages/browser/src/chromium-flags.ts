const DISABLED_FEATURES = [
  // These features start, swap or retain renderer processes that jobs do not use.
  'BackForwardCache',
  'IsolateSandboxedIframes',
  'OriginKeyedProcessesByDefault',
  'Prerender2',
  'ProactivelySwapBrowsingInstance',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
  // These features open an unused data store in every browser context.
  'DeclarativePerformanceObserver',
  'DIPS',
  // With streaming compilation, a script's size is reported only after the download completes.
  'ScriptStreaming',
  // These features send background requests that the page did not initiate.
  'AutofillServerCommunication',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'Translate',
  'WebRtcHideLocalIpsWithMdns',
];

export const CHROMIUM_FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  '--no-startup-window',
  '--no-first-run',
  // See `emulateViewport`. The height exceeds that of the toolbars, because an empty view renders no frames.
  '--window-size=16,200',
  '--hide-scrollbars',
  '--mute-audio',
  '--lang=en-US',
  '--enable-automation',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-dev-shm-usage',
  '--disable-extensions',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,

  // Disables images, fonts and GPU rendering, which extraction does not need. The default encoding is UTF-8 because
  // Chromium auto-detects only legacy encodings when a page declares none.
  '--blink-settings=imagesEnabled=false,lazyLoadEnabled=false,defaultTextEncodingName=UTF-8',
  '--disable-remote-fonts',
  '--autoplay-policy=user-gesture-required',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-smooth-scrolling',

  // If a separate network process crashed, Chromium would keep running with contexts that cannot load URLs.
  '--enable-features=NetworkServiceInProcess2',

  // Disables throttling of background tabs.
  '--allow-pre-commit-input',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-hang-monitor',
  '--disable-prompt-on-repost',
  '--disable-renderer-backgrounding',

  // Keeps all frames of a tab in one process, so that one snapshot covers them. Jobs never share a process.
  '--disable-site-isolation-trials',
];
