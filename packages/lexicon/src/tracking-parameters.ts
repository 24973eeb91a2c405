/** Names of query parameters that attribute a visit to a campaign, and never select content. */
export const TRACKING_PARAMETER =
  /^(?:utm_\w+|gclid|gbraid|wbraid|dclid|fbclid|msclkid|yclid|ttclid|srsltid|igshid|mc_[ce]id|_ga|_gl|_hs(?:enc|mi))$/i;

/** Names of parameters that carry a session id. `sid` is absent, because sites also use it for a story's id. */
export const SESSION_PARAMETER = /^(?:phpsessid|jsessionid|aspsessionid\w*|oscsid|zenid|cfid|cftoken)$/i;
