import { config } from 'zod';

// Without `jitless`, Zod calls `new Function` when an object schema is declared, which triggers a CSP violation.
config({ jitless: true });
